import { bookingWindow, isInBookingWindow, isTooSoon } from '@/domain/booking/booking-window'
import { clinicClock } from '@/domain/clinic-time'
import { refusals } from '@/domain/refusals'
import { nearestTo, type DayAvailability, type WindowDay } from '@/domain/schedule/availability'
import { isStaffedAt, obstacleTo, pencilledLoad, type Load, type Need } from '@/domain/schedule/fit'
import { preferenceIn } from '@/domain/schedule/preference'
import type { Slot } from '@/domain/schedule/timetable'
import type { Deps } from '@/server/deps'
import { needOfService, needOfVisit, type Diary, type Seat } from './diary'
import { sunnahDaysFor } from './mark-sunnah-days'
import { liveSeats, readLoads } from './read-loads'
import { recentCalendar } from './recent-calendar'

export interface Asker {
  service?: string
  practitioner?: string | null
  womanPractitioner?: boolean
  /** A form's own hold does not close a slot to it. */
  sessionId?: string
  /** A booking that is to move. Its service, length and preference count, and its own seat does not. */
  token?: string
}

async function readQuestion(deps: Deps, diary: Diary, { sessionId, token, ...asker }: Asker) {
  const { db } = deps
  if (token) {
    const visit = await db.appointments.findOne({ token })
    if (!visit) throw refusals.bookingNotFound()
    const own = await db.seats.findOne({ appointment: visit._id })
    return { service: visit.service, need: needOfVisit(diary, visit), own }
  }
  const form = sessionId && (await db.checkouts.findOne({ sessionId }, { projection: { _id: 1 } }))
  return {
    service: asker.service,
    need: needOfService(diary, asker.service, preferenceIn(asker)),
    own: form ? await db.seats.findOne({ checkout: form._id, ...liveSeats(deps) }) : null,
  }
}

type Answer = Pick<DayAvailability, 'slots' | 'unstaffed'> & { times: string[] }
const answers = new WeakMap<Load, Map<string, Answer>>()

/** Gives a function from a day's load to its slots. They are kept with it, since most ask the same. */
function slotsFor(need: Need) {
  const key = JSON.stringify(need)
  return (load: Load, times: string[]) => {
    const known = answers.get(load) ?? new Map<string, Answer>()
    const earlier = known.get(key)
    if (earlier?.times === times) return earlier
    const answer = {
      times,
      slots: times.map((time) => ({ time, open: !obstacleTo(load, time, need) })),
      unstaffed: times.length > 0 && !times.some((time) => isStaffedAt(load, time, need)),
    }
    answers.set(load, known.set(key, answer))
    return answer
  }
}

async function readDays(deps: Deps, diary: Diary, first: string, last: string, asker: Asker) {
  const [loads, { service, need, own }] = await Promise.all([
    readLoads(deps, first, last),
    readQuestion(deps, diary, asker),
  ])
  const [now, { notice }, slotsOf] = [deps.now(), diary.schedule, slotsFor(need)]
  const sunnahDayOn = sunnahDaysFor(diary, service)
  return loads.map(({ day, load: withOwn }, index) => {
    const { date, seats } = day
    const plan = diary.plan(date, service, need.minutes)
    // Same-day notice is under a day, so it reaches today and tomorrow at most.
    const times =
      notice.days === 0 && index < 2
        ? plan.times.filter((time) => !isTooSoon({ date, time }, now, notice))
        : plan.times
    const ownTime = own?.date === date ? own.time : null
    const isOthers = ({ time, number }: Seat) => time !== ownTime || number !== own?.number
    const load = ownTime ? pencilledLoad({ ...day, seats: seats.filter(isOthers) }) : withOwn
    const { slots, unstaffed } = slotsOf(load, times)
    const current = asker.token ? ownTime : null
    return {
      date,
      unstaffed,
      note: plan.note,
      sunnahDay: sunnahDayOn(date),
      slots: current
        ? slots.map(({ time, open }) => ({ time, open: open && time !== current }))
        : slots,
    }
  })
}

async function readWholeWindow(deps: Deps, asker: Asker) {
  const diary = await recentCalendar(deps)
  const { first, last } = bookingWindow(deps.now(), diary.schedule.notice)
  const days = await readDays(deps, diary, first, last, asker)
  // Once its last start has gone, today is not a closed day: it is over.
  const isOver = first === clinicClock(deps.now()).date && days[0]?.slots.length === 0
  return isOver ? days.slice(1) : days
}

export async function readDay(
  deps: Deps,
  { date, ...asker }: Asker & { date: string },
): Promise<DayAvailability> {
  const diary = await recentCalendar(deps)
  const [day] = isInBookingWindow(date, deps.now(), diary.schedule.notice)
    ? await readDays(deps, diary, date, date, asker)
    : []
  return {
    slots: day?.slots ?? [],
    note: day?.note ?? null,
    ...(day?.unstaffed && { unstaffed: true }),
  }
}

export async function readWindow(deps: Deps, asker: Asker): Promise<{ days: WindowDay[] }> {
  const days = (await readWholeWindow(deps, asker)).map((day) => {
    const { date, slots, note, unstaffed, sunnahDay } = day
    const open = slots.filter((slot) => slot.open)
    return {
      date,
      openSlots: open.length,
      closed: slots.length === 0,
      firstOpen: open[0]?.time ?? null,
      note,
      ...(unstaffed && { unstaffed }),
      ...(sunnahDay && { sunnahDay }),
    }
  })
  return { days }
}

export async function readNearestFree(deps: Deps, wanted: Slot & Asker) {
  const days = await readWholeWindow(deps, wanted)
  return nearestTo(
    wanted,
    days.flatMap(({ date, slots }) =>
      // The refused slot may be open to others: one patient cannot take two of its seats.
      slots
        .filter(({ open, time }) => open && !(date === wanted.date && time === wanted.time))
        .map(({ time }) => ({ date, time })),
    ),
  )
}
