import { headers } from 'next/headers'
import { pageMetadata } from '@/app/(site)/page-metadata'
import { loadClinic, loadDeps } from '@/app/load'
import { loadPatientEmail } from '@/app/load-patient'
import { ManageBooking } from '@/features/booking/manage/manage-booking'
import { readOwnToken } from '@/server/account/read-own-bookings'
import { recallOutcome } from '@/server/booking/recall-booking'
import { rememberedTokens } from '@/server/http/booking-cookies'

export const dynamic = 'force-dynamic'

export const generateMetadata = () =>
  pageMetadata({
    path: '/booking/manage',
    title: 'Manage Your Booking',
    description: 'See, move or cancel your appointment.',
    private: true,
  })

/** The site's own links name a booking by reference, so that no token stays in the browser's history. */
async function knownToken(reference?: string) {
  const deps = await loadDeps()
  const remembered = await recallOutcome(deps, rememberedTokens(await headers()), reference)
  if (remembered || !reference) return remembered?.token
  const email = await loadPatientEmail()
  return email ? readOwnToken(deps, email, reference) : null
}

export default async function Manage({
  searchParams,
}: {
  searchParams: Promise<{ ref?: unknown }>
}) {
  const { ref } = await searchParams
  const token = await knownToken(typeof ref === 'string' ? ref : undefined)
  return <ManageBooking clinic={await loadClinic()} knownToken={token ?? null} />
}
