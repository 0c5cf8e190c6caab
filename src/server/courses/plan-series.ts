import type { ObjectId } from 'mongodb'
import { slotEnd, type Timed } from '@/domain/appointments/visit-state'
import { addDays, eachDay, slotStart } from '@/domain/clinic-time'
import type { Clash, SeriesPlan } from '@/domain/courses/series'
import { refusals } from '@/domain/refusals'
import { nearestTo } from '@/domain/schedule/availability'
import { place } from '@/domain/schedule/place'
import { isByName } from '@/domain/schedule/preference'
import type { Slot } from '@/domain/schedule/timetable'
import { runTogether } from '@/server/appointments/has-seat-already'
import type { Deps } from '@/server/deps'
import { readAlert } from '@/server/patients/read-alerts'
import { dayOf, needOfService, readDiary, toSeats } from '@/server/schedule/diary'
import { liveSeats } from '@/server/schedule/read-loads'

export interface Series {
  /** The course. */
  id: ObjectId
  slots: Slot[]
  askedFor?: string | null
}

const DAYS_AROUND = 3
const daysAround = ({ date }: Slot) =>
  eachDay(addDays(date, -DAYS_AROUND), addDays(date, DAYS_AROUND))

/** What stands against each time of a series, with the free times nearest to it. It holds nothing. */
export async function planSeries(deps: Deps, series: Series): Promise<SeriesPlan> {
  const [{ db }, now, { slots, askedFor = null }] = [deps, deps.now(), series]
  const course = await db.courses.findOne({ _id: series.id })
  const patient = course && (await db.patients.findOne({ _id: course.patient }))
  if (!course || !patient) throw refusals.unknownCourse()

  const dates = [...new Set(slots.flatMap(daysAround))].sort()
  const [diary, rows, booked, alert] = await Promise.all([
    readDiary(db, dates[0] ?? '', dates.at(-1)),
    db.seats.find({ date: { $in: dates }, ...liveSeats(deps) }).toArray(),
    db.appointments
      .find({ patient: patient._id, date: { $in: dates }, status: 'confirmed' })
      .toArray(),
    readAlert(deps, patient),
  ])
  const seats = await toSeats(deps, diary, rows)
  const need = needOfService(diary, course.label, askedFor)
  const chosen = askedFor && isByName(askedFor) ? askedFor : undefined
  const timesOn = (date: string) => diary.plan(date, course.label).times
  const own: Timed[] = [...booked]

  function clashAt({ date, time }: Slot): Clash | null {
    const visit = { date, time, minutes: need.minutes }
    if (slotEnd(visit) <= now) return 'past'
    if (!timesOn(date).includes(time))
      return diary.plan(date).times.length > 0 ? 'outside-hours' : 'closed'
    if (own.some((other) => other.date === date && runTogether(other, visit))) return 'own-visit'
    const taken = seats.filter((seat) => seat.date === date)
    const day = dayOf(diary, date, diary.plan(date).seatsPerSlot, taken)
    const placed = place(day, time, need, { chosen })
    return 'refused' in placed ? placed.refused : null
  }

  /** Two times on that day, and one on each of two other days that have no visit of the course. */
  function nearest(wanted: Slot) {
    const freeOn = (date: string, count: number) => {
      const free = timesOn(date)
        .map((time) => ({ date, time }))
        .filter((slot) => slotStart(slot) > now && !clashAt(slot))
      return nearestTo({ date, time: wanted.time }, free, count)
    }
    const used = [...slots, ...booked.filter((visit) => series.id.equals(visit.course))]
    const otherDays = daysAround(wanted)
      .filter((date) => !used.some((slot) => slot.date === date))
      .flatMap((date) => freeOn(date, 1))
    return nearestTo(wanted, [...freeOn(wanted.date, 2), ...nearestTo(wanted, otherDays, 2)])
  }

  const visits = slots.map((slot) => {
    const clash = clashAt(slot)
    if (!clash) own.push({ ...slot, minutes: need.minutes })
    return { ...slot, clash }
  })
  return {
    alert,
    visits: visits.map((visit) => ({ ...visit, nearest: visit.clash ? nearest(visit) : [] })),
  }
}
