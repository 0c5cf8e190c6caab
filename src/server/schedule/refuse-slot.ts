import { NO_SLOTS } from '@/domain/booking/booking-form'
import { isInBookingWindow, OUTSIDE_WINDOW } from '@/domain/booking/booking-window'
import { Refusal } from '@/domain/errors'
import type { Slot } from '@/domain/schedule/timetable'
import type { Deps } from '@/server/deps'
import { recentCalendar } from './recent-calendar'
import { readNearestFree } from './read-availability'

type Wanted = Slot & { service: string; sessionId?: string }

/** Refuses a slot that the site does not offer to patients; otherwise gives its seats and the fee. */
export async function requireOfferedSlot(deps: Deps, wanted: Wanted) {
  if (!isInBookingWindow(wanted.date, deps.now()))
    throw new Refusal('BAD_REQUEST', OUTSIDE_WINDOW, { field: 'date' })
  const { plan, feePaise } = await recentCalendar(deps)
  const { times, seatsPerSlot } = plan(wanted.date, wanted.service)
  if (times.includes(wanted.time)) return { seatsPerSlot, feePaise }

  const message =
    times.length > 0 ? 'That time is not one of the day’s slots. Please choose another.' : NO_SLOTS
  throw new Refusal('BAD_REQUEST', message, {
    field: 'time',
    nearest: await readNearestFree(deps, wanted),
  })
}

export const slotTaken = () =>
  new Refusal('CONFLICT', 'That time has just been taken. Please choose another.', {
    field: 'time',
  })

/** Adds the nearest free slots to a `slotTaken`. They are read after its transaction, not in it. */
export function offeringNearest(deps: Deps, wanted: Wanted) {
  return async (error: unknown): Promise<never> => {
    if (error instanceof Refusal && error.code === 'CONFLICT')
      error.details.nearest = await readNearestFree(deps, wanted)
    throw error
  }
}
