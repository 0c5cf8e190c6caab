import type { ClientSession, ObjectId } from 'mongodb'
import { minutesOf } from '@/domain/appointments/visit-state'
import { isInBookingWindow, isTooSoon } from '@/domain/booking/booking-window'
import { slotStart } from '@/domain/clinic-time'
import type { StoredAppointment } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { needOfVisit, type Diary } from '@/server/schedule/diary'
import { isHoldFor, keepHeldSeat, takeSeat, termsOfHold } from '@/server/schedule/take-seat'
import { hasSeatAlready } from './has-seat-already'

const TAKEN = 'that time was taken before the payment reached us'

/** Gives a paid booking its checkout's seat, or another at that time; failing that it is pending. */
export async function seatFromHold(
  deps: Deps,
  session: ClientSession,
  diary: Diary,
  paid: StoredAppointment & { checkout: ObjectId },
): Promise<StoredAppointment> {
  const [now, { notice }] = [deps.now(), diary.schedule]
  const found = await deps.db.seats.findOneAndDelete({ checkout: paid.checkout }, { session })
  // Another tab of the form may have moved the hold.
  const hold = isHoldFor(diary, found, paid, now) ? found : null
  const visit = hold
    ? { ...paid, minutes: minutesOf(hold), cleaningMinutes: hold.cleaningMinutes ?? 0 }
    : paid
  const pending = (pendingReason: string) => ({
    ...visit,
    pendingReason,
    status: 'pending' as const,
  })

  if (!diary.planFor(visit).isOpenAt(visit.time))
    return pending('the clinic is now closed at that time')
  // A live hold is honoured past midnight and a lowered capacity.
  const tooLate = hold
    ? slotStart(visit) <= now
    : !isInBookingWindow(visit.date, now, notice) || isTooSoon(visit, now, notice)
  if (tooLate) return pending('the payment reached us too late for that time')
  if (await hasSeatAlready(deps, session, visit)) return pending(TAKEN)

  const { _id: appointment, date, time } = visit
  const seat = { date, time, need: needOfVisit(diary, visit), holder: { appointment } }
  const taken =
    (hold && (await keepHeldSeat(deps, session, diary, hold, seat.need, appointment))) ??
    (await takeSeat(deps, session, diary, seat, hold ? termsOfHold(hold) : {}))
  if (!('refused' in taken)) return { ...visit, ...taken, pendingReason: null }
  return pending(taken.refused === 'full' ? TAKEN : 'that time is no longer free')
}
