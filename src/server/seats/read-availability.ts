import { nearestTo, type DayAvailability, type WindowDay } from '@/domain/availability'
import { bookingWindow, isInBookingWindow } from '@/domain/booking-window'
import { eachDay } from '@/domain/clinic-time'
import type { Slot } from '@/domain/timetable'
import type { Deps } from '@/server/deps'
import { readCalendar } from '@/server/schedule/read-schedule'

interface Asker {
  service?: string
  /** A form's own hold does not close a slot to it. */
  sessionId?: string
}

async function readTaken({ db, now }: Deps, first: string, last: string, sessionId?: string) {
  const own = sessionId
    ? await db.checkouts.findOne({ sessionId }, { projection: { _id: 1 } })
    : null
  const seats = await db.seats
    .find({
      date: { $gte: first, $lte: last },
      expiresAt: { $not: { $lte: now() } },
      ...(own && { checkout: { $ne: own._id } }),
    })
    .project<Slot>({ _id: 0, date: 1, time: 1 })
    .toArray()
  const taken = new Map<string, number>()
  for (const { date, time } of seats) taken.set(date + time, (taken.get(date + time) ?? 0) + 1)
  return taken
}

export async function readDays(
  deps: Deps,
  first: string,
  last: string,
  { service, sessionId }: Asker,
) {
  const [calendar, taken] = await Promise.all([
    readCalendar(deps.payload, first, last),
    readTaken(deps, first, last, sessionId),
  ])
  return eachDay(first, last).map((date) => {
    const { times, seatsPerSlot, note } = calendar.plan(date, service)
    return {
      date,
      note,
      slots: times.map((time) => ({ time, open: (taken.get(date + time) ?? 0) < seatsPerSlot })),
    }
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
