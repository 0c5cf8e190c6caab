import { headers } from 'next/headers'
import { redirect } from 'next/navigation'
import { pageMetadata } from '@/app/(site)/page-metadata'
import { loadClinic, loadDeps } from '@/app/load'
import { Confirmation } from '@/features/booking/confirmation/confirmation'
import { isRefundingCheckout, recallOutcome } from '@/server/booking/recall-booking'
import { rememberedTokens } from '@/server/http/booking-cookies'

export const dynamic = 'force-dynamic'

export const generateMetadata = () =>
  pageMetadata({
    path: '/booking/success',
    title: 'Your Booking',
    description: 'The outcome of your booking.',
    private: true,
  })

export default async function BookingSuccess({
  searchParams,
}: {
  searchParams: Promise<{ ref?: unknown }>
}) {
  const [deps, { ref }] = await Promise.all([loadDeps(), searchParams])
  const tokens = rememberedTokens(await headers())
  // The form says what became of that payment. An earlier booking must not pass for its outcome.
  if (!ref && (await isRefundingCheckout(deps, tokens))) redirect('/booking')
  const outcome = await recallOutcome(deps, tokens, typeof ref === 'string' ? ref : undefined)
  return <Confirmation clinic={await loadClinic()} booking={outcome?.booking ?? null} />
}
