import { clinicClock, SECOND } from '@/domain/clinic-time'
import type { Deps } from '@/server/deps'
import { readDiary, type Diary } from './diary'

/** How long another instance can go on offering a time that was just closed. A payment reads afresh. */
const KEPT_FOR = 2 * SECOND

declare global {
  // A production build holds several copies of this module.
  var recentCalendar: { calendar: Promise<Diary>; until: number } | undefined
}

/** Call it after a change has committed, or a reader could keep the old calendar. */
export function forgetCalendar() {
  globalThis.recentCalendar = undefined
}

/** The diary from today on, for what is offered to patients. */
export function recentCalendar({ db, now }: Deps) {
  const kept = globalThis.recentCalendar
  if (kept && performance.now() < kept.until) return kept.calendar

  const calendar = readDiary(db, clinicClock(now()).date, '9999-12-31')
  globalThis.recentCalendar = { calendar, until: performance.now() + KEPT_FOR }
  calendar.catch(forgetCalendar)
  return calendar
}
