import { headers } from 'next/headers'
import { redirect } from 'next/navigation'
import { pageMetadata } from '@/app/(site)/page-metadata'
import { loadClinic, loadDeps, loadServices } from '@/app/load'
import { loadPatientEmail } from '@/app/load-patient'
import { linkedPreference } from '@/domain/booking/practitioner-choices'
import { isOfferedOnline, toChoice } from '@/domain/catalogue/service'
import { preferenceIn } from '@/domain/schedule/preference'
import { BookingPage } from '@/features/booking/booking-page'
import { readDetailsToRepeat } from '@/server/account/read-own-bookings'
import { readFamilyPreset } from '@/server/booking/read-family-preset'
import { recallBooking } from '@/server/booking/recall-booking'
import { rememberedTokens } from '@/server/http/booking-cookies'
import { readBookingPreset } from '@/server/pages/read-booking-preset'
import { readWindow } from '@/server/schedule/read-availability'

export const dynamic = 'force-dynamic'

export const generateMetadata = () =>
  pageMetadata({
    path: '/booking',
    title: 'Book an Appointment',
    description:
      'See the free times for a Unani consultation, Hijama or acupressure, and book one online.',
  })

export default async function Booking({
  searchParams,
}: {
  searchParams: Promise<Record<string, unknown>>
}) {
  const [deps, clinic, services, query] = await Promise.all([
    loadDeps(),
    loadClinic(),
    loadServices(),
    searchParams,
  ])
  const tokens = rememberedTokens(await headers())
  const remembered = await recallBooking(deps, tokens)
  if (remembered.kind === 'paid') redirect('/booking/success')

  const resumed = 'form' in remembered ? remembered.form : null
  // An unfinished form is the relative's own, and keeps the time that they chose.
  const family =
    typeof query.family === 'string' && query.family && !resumed
      ? await readFamilyPreset(deps, tokens, query.family)
      : null
  const email = typeof query.again === 'string' && (await loadPatientEmail())
  const repeated = email ? await readDetailsToRepeat(deps, email, String(query.again)) : null
  const preset =
    family?.preset ?? repeated ?? (await readBookingPreset(deps, { clinic, services }, query))
  const practitioner =
    repeated?.practitioner ?? linkedPreference(clinic.practitioners, query.practitioner)
  const { days } = await readWindow(deps, {
    ...resumed,
    service: preset.service ?? resumed?.service,
    practitioner: practitioner ?? preferenceIn(resumed ?? {}),
  })
  const date = days.find((day) => day.date === (family?.preset.date ?? query.date))?.date
  return (
    <BookingPage
      clinic={clinic}
      remembered={remembered}
      services={services.filter(isOfferedOnline).map(toChoice)}
      preset={{ ...preset, practitioner, date }}
      relative={family?.relative}
      firstDays={days}
      paymentFailed={query.payment === 'failed'}
    />
  )
}
