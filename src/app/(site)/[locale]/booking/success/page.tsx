import { headers } from 'next/headers'
import { pageMetadata } from '@/app/(site)/page-metadata'
import { loadClinic, loadDeps } from '@/app/load'
import { Confirmation } from '@/features/booking/confirmation/confirmation'
import { recallOutcome } from '@/server/booking/recall-booking'
import { rememberedTokens } from '@/server/http/booking-cookies'

export const dynamic = 'force-dynamic'

export const generateMetadata = () =>
  pageMetadata({
    path: '/booking/success',
    title: 'Your Booking',
    description: 'The outcome of your booking.',
    private: true,
  })

export default async function BookingSuccess() {
  const outcome = await recallOutcome(await loadDeps(), rememberedTokens(await headers()))
  return <Confirmation clinic={await loadClinic()} booking={outcome?.booking ?? null} />
}
