import { nearestTo, type DayAvailability, type WindowDay } from '@/domain/availability'
import { bookingWindow, isInBookingWindow } from '@/domain/booking-window'
import { eachDay } from '@/domain/clinic-time'
import type { Slot } from '@/domain/timetable'
import { sharedReads } from '@/server/db/shared-reads'
import type { Deps } from '@/server/deps'
import { readCalendar, type Calendar } from '@/server/schedule/read-schedule'

interface Asker {
  service?: string
  /** A form's own hold does not close a slot to it. */
  sessionId?: string
}

const sharedCalendar = sharedReads<Calendar>()
const sharedSeats = sharedReads<Map<string, string[]>>()

const live = ({ now }: Deps) => ({ expiresAt: { $not: { $lte: now() } } })

/** For each date, the time of each seat that is owned or held. */
async function readTaken(deps: Deps, first: string, last: string) {
  const days = await deps.db.seats
    .aggregate<{ _id: string; times: string[] }>([
      { $match: { date: { $gte: first, $lte: last }, ...live(deps) } },
      { $group: { _id: '$date', times: { $push: '$time' } } },
    ])
    .toArray()
  return new Map(days.map(({ _id, times }) => [_id, times]))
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
  // One calendar serves every date of the window, so that all who ask can share it.
  const window = bookingWindow(deps.now())
  const [from, to] = [
    first < window.first ? first : window.first,
    last > window.last ? last : window.last,
  ]
  const [calendar, taken, own] = await Promise.all([
    sharedCalendar(from + to, () => readCalendar(deps.db, from, to)),
    sharedSeats(first + last, () => readTaken(deps, first, last)),
    readOwnHold(deps, sessionId),
  ])
  return eachDay(first, last).map((date) => {
    const { times, seatsPerSlot, note } = calendar.plan(date, service)
    const others = (time: string) =>
      (taken.get(date) ?? []).filter((each) => each === time).length -
      Number(own?.date === date && own.time === time)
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
      slots.filter(({ open }) => open).map(({ time }) => ({ date, time })),
    ),
  )
}
