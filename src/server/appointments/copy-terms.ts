import { minutesOf, slotEnd } from '@/domain/appointments/visit-state'
import { USUAL_MINUTES } from '@/domain/catalogue/service'
import { isByName, preferenceOf } from '@/domain/schedule/preference'
import type { StoredAppointment } from '@/server/db/documents'
import type { Calendar } from '@/server/schedule/read-schedule'

type Before = StoredAppointment | null

export const changesService = ({ serviceOf }: Calendar, before: Before, after: StoredAppointment) =>
  (serviceOf(before?.service) ?? before?.service) !== (serviceOf(after.service) ?? after.service)

/** `askedFor` and the older `womanPractitioner` say one thing: whichever was changed leads. */
function preferenceAfter(before: Before, after: StoredAppointment) {
  const earlier = before && preferenceOf(before)
  const askedFor = after.askedFor === undefined ? earlier : after.askedFor || null
  if (askedFor !== earlier) return askedFor
  if (!!after.womanPractitioner !== !!before?.womanPractitioner)
    return after.womanPractitioner ? 'woman' : null
  // Staff who give a visit to someone else have agreed that with a patient who asked by name.
  return isByName(earlier) && after.practitioner ? after.practitioner.toHexString() : earlier
}

/** Copies what a visit is sold with from the settings, which may later change without touching it. */
export function copyTerms(
  calendar: Calendar,
  before: Before,
  after: StoredAppointment,
  { keepLength, now }: { keepLength?: boolean; now: Date },
): StoredAppointment {
  const service = calendar.serviceOf(after.service)
  const usualMinutes = service?.minutes ?? USUAL_MINUTES
  const askedFor = preferenceAfter(before, after)
  const visit = {
    ...after,
    ...(after.minutes === null && { minutes: usualMinutes }),
    ...((askedFor || after.askedFor || after.womanPractitioner) && {
      askedFor,
      womanPractitioner: askedFor === 'woman',
    }),
    ...(!before && { freeChangeHours: after.freeChangeHours ?? calendar.schedule.freeChangeHours }),
  }
  if (!changesService(calendar, before, after)) return visit

  // Correcting the service of a visit that is over says nothing of how long it took.
  const isOver = !!before && slotEnd(visit) <= now
  const keepsLength = before ? keepLength || isOver : !!visit.minutes
  return {
    ...visit,
    service: service?.label ?? visit.service,
    pricePaise: service?.pricePaise ?? null,
    minutes: keepsLength ? minutesOf(visit) : usualMinutes,
    ...(!isOver && { cleaningMinutes: service?.cleaningMinutes ?? 0 }),
  }
}
