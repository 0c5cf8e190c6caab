import { nearestTo, type DayAvailability, type WindowDay } from '@/domain/schedule/availability'
import { bookingWindow, isInBookingWindow } from '@/domain/booking/booking-window'
import { eachDay } from '@/domain/clinic-time'
import type { Slot } from '@/domain/schedule/timetable'
import { sharedReads } from '@/server/db/shared-reads'
import type { Deps } from '@/server/deps'
import { recentCalendar } from './recent-calendar'

interface Asker {
  service?: string
  /** A form's own hold does not close a slot to it. */
  sessionId?: string
}

const sharedSeats = sharedReads<Map<string, number>>()

const live = ({ now }: Deps) => ({ expiresAt: { $not: { $lte: now() } } })

async function readTaken(deps: Deps, first: string, last: string) {
  const seats = await deps.db.seats
    .find({ date: { $gte: first, $lte: last }, ...live(deps) })
    .project<Slot>({ _id: 0, date: 1, time: 1 })
    // In one answer: the first is otherwise cut at 101 seats.
    .batchSize(10_000)
    .toArray()
  const taken = new Map<string, number>()
  for (const { date, time } of seats) taken.set(date + time, (taken.get(date + time) ?? 0) + 1)
  return taken
}

async function readOwnHold(deps: Deps, sessionId?: string) {
  const own =
    sessionId && (await deps.db.checkouts.findOne({ sessionId }, { projection: { _id: 1 } }))
  return own ? deps.db.seats.findOne({ checkout: own._id, ...live(deps) }) : null
}

export async function readDays(
  deps: Deps,
  first: string,
  last: string,
  { service, sessionId }: Asker,
) {
  const [calendar, taken, own] = await Promise.all([
    recentCalendar(deps),
    sharedSeats(first + last, () => readTaken(deps, first, last)),
    readOwnHold(deps, sessionId),
  ])
  return eachDay(first, last).map((date) => {
    const { times, seatsPerSlot, note } = calendar.plan(date, service)
    const others = (time: string) =>
      (taken.get(date + time) ?? 0) - Number(own?.date === date && own.time === time)
    return { date, note, slots: times.map((time) => ({ time, open: others(time) < seatsPerSlot })) }
  })
}

function readWholeWindow(deps: Deps, asker: Asker) {
  const { first, last } = bookingWindow(deps.now())
  return readDays(deps, first, last, asker)
}

export async function readDay(
  deps: Deps,
  { date, ...asker }: Asker & { date: string },
): Promise<DayAvailability> {
  const [day] = isInBookingWindow(date, deps.now()) ? await readDays(deps, date, date, asker) : []
  return day ?? { slots: [], note: null }
}

export async function readWindow(deps: Deps, asker: Asker): Promise<{ days: WindowDay[] }> {
  const days = (await readWholeWindow(deps, asker)).map(({ date, slots, note }) => {
    const open = slots.filter((slot) => slot.open)
    return {
      date,
      openSlots: open.length,
      closed: slots.length === 0,
      firstOpen: open[0]?.time ?? null,
      note,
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
