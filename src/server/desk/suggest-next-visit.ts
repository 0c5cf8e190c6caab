import { ObjectId } from 'mongodb'
import { comeAgainDay } from '@/domain/aftercare/come-again'
import { addDays, clinicClock, eachDay, weekdayIndex } from '@/domain/clinic-time'
import { nearestTo } from '@/domain/schedule/availability'
import { isByName, preferenceOf } from '@/domain/schedule/preference'
import type { Slot } from '@/domain/schedule/timetable'
import type { Deps } from '@/server/deps'
import { readPractitioners } from '@/server/schedule/read-rota'
import { readFreeTimes } from './diary/read-free-times'

const DAYS_SEARCHED = 14

/** The visit's weekday, a week later or, if that has gone, the next time it comes. */
function sameWeekdayAfter(date: string, today: string) {
  const from = date > today ? date : today
  return addDays(from, (weekdayIndex(date) - weekdayIndex(from) + 7) % 7 || 7)
}

async function firstFreeFrom(
  deps: Deps,
  wanted: Slot,
  visit: Omit<Parameters<typeof readFreeTimes>[1], 'date'>,
) {
  for (const date of eachDay(wanted.date, addDays(wanted.date, DAYS_SEARCHED - 1))) {
    const { slots } = await readFreeTimes(deps, { ...visit, date })
    const free = slots.flatMap(({ time, open }) => (open ? { date, time } : []))
    const [nearest] = nearestTo({ date, time: wanted.time }, free, 1)
    if (nearest) return nearest
  }
  return wanted
}

/** What the form for a patient's next visit starts with. A retired practitioner is not carried over. */
export async function suggestNextVisit(deps: Deps, earlierId: string) {
  const { db, now } = deps
  if (!ObjectId.isValid(earlierId)) return null
  const earlier = await db.appointments.findOne({ _id: new ObjectId(earlierId) })
  if (!earlier) return null

  const team = await readPractitioners(db)
  const inService = (id?: string | null) => team.find((each) => each.id === id && !each.retired)?.id
  const { fullName, phone, email, service, date, time } = earlier
  const preference = preferenceOf(earlier)
  const visit = {
    service,
    practitioner: inService(earlier.practitioner?.toHexString()),
    askedFor: isByName(preference) ? inService(preference) : (preference ?? undefined),
  }
  const soonest = sameWeekdayAfter(date, clinicClock(now()).date)
  const advised = comeAgainDay(date, earlier.comeAgainWeeks ?? 0)
  const wanted = { date: advised > soonest ? advised : soonest, time }
  return {
    ...{ fullName, phone, email, patient: earlier.patient?.toHexString(), ...visit },
    ...(await firstFreeFrom(deps, wanted, visit)),
    // The form shows the tick only while there are no practitioners, and then not the choice.
    ...(team.some(({ retired }) => !retired)
      ? { womanPractitioner: undefined }
      : { womanPractitioner: preference === 'woman', askedFor: undefined }),
  }
}

export type NextVisit = NonNullable<Awaited<ReturnType<typeof suggestNextVisit>>>
