import { minutesOf } from '@/domain/appointments/visit-state'
import type { BookingPreset } from '@/domain/booking/booking-form'
import { indexByLabel, isOfferedOnline } from '@/domain/catalogue/service'
import { spanFrom, toMinutes } from '@/domain/schedule/spans'
import { readServices } from '@/server/catalogue/read-services'
import type { Deps } from '@/server/deps'
import type { RememberedTokens } from '@/server/http/booking-cookies'
import { readDay } from '@/server/schedule/read-availability'
import { recallAppointment } from './recall-booking'

/**
 * What a relative's form takes from one of this browser's bookings: the contacts, the service and the
 * day, with the first free time after that visit or, failing that, the last one before its end.
 */
export async function readFamilyPreset(deps: Deps, tokens: RememberedTokens, reference: string) {
  const visit = await recallAppointment(deps, tokens, reference)
  if (visit?.status !== 'confirmed' || !visit.phone) return null
  const { fullName, phone, email, date, time } = visit
  const offered = indexByLabel(await readServices(deps.db))(visit.service)
  const service = offered && isOfferedOnline(offered) ? offered.label : undefined

  const { slots } = await readDay(deps, { date, service })
  const free = slots.filter(({ open }) => open)
  const { end } = spanFrom(time, minutesOf(visit))
  const next = free.find((slot) => toMinutes(slot.time) >= end) ?? free.at(-1)
  const preset: BookingPreset = {
    phone,
    email: email ?? '',
    noEmail: !email,
    service,
    date,
    time: next?.time,
  }
  return { preset, relative: { fullName, service: visit.service, date, time } }
}
