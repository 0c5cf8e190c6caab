import { isInBookingWindow, isTooSoon } from '@/domain/booking/booking-window'
import { isRefusal } from '@/domain/errors'
import { refusals } from '@/domain/refusals'
import type { Slot } from '@/domain/schedule/timetable'
import type { Deps } from '@/server/deps'
import { recentCalendar } from './recent-calendar'
import { readNearestFree, type Asker } from './read-availability'

type Wanted = Slot & Asker

/** Refuses a start that the site does not offer to patients; otherwise gives the diary. */
export async function requireOfferedSlot(deps: Deps, wanted: Wanted, minutes?: number) {
  const diary = await recentCalendar(deps)
  const { notice } = diary.schedule
  if (!isInBookingWindow(wanted.date, deps.now(), notice)) throw refusals.outsideWindow(notice)
  const { times } = diary.plan(wanted.date, wanted.service, minutes)
  const offered = times.includes(wanted.time)
  if (offered && !isTooSoon(wanted, deps.now(), notice)) return diary

  const notOffered = times.length > 0 ? refusals.notASlot : refusals.noSlots
  const refusal = offered ? refusals.tooSoon() : notOffered()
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
