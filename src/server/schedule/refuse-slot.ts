import { isInBookingWindow } from '@/domain/booking/booking-window'
import { isRefusal } from '@/domain/errors'
import { refusals } from '@/domain/refusals'
import type { Slot } from '@/domain/schedule/timetable'
import type { Deps } from '@/server/deps'
import { recentCalendar } from './recent-calendar'
import { readNearestFree } from './read-availability'

type Wanted = Slot & { service: string; sessionId?: string }

/** Refuses a slot that the site does not offer to patients; otherwise gives its seats and the fee. */
export async function requireOfferedSlot(deps: Deps, wanted: Wanted) {
  if (!isInBookingWindow(wanted.date, deps.now())) throw refusals.outsideWindow()
  const { plan, feePaise } = await recentCalendar(deps)
  const { times, seatsPerSlot } = plan(wanted.date, wanted.service)
  if (times.includes(wanted.time)) return { seatsPerSlot, feePaise }

  const refusal = times.length > 0 ? refusals.notASlot() : refusals.noSlots()
  refusal.details.nearest = await readNearestFree(deps, wanted)
  throw refusal
}

/** Adds the nearest free slots to a `slotTaken`. They are read after its transaction, not in it. */
export function offeringNearest(deps: Deps, wanted: Wanted) {
  return async (error: unknown): Promise<never> => {
    if (isRefusal(error) && error.code === 'CONFLICT')
      error.details.nearest = await readNearestFree(deps, wanted)
    throw error
  }
}
