import type { ClientSession } from 'mongodb'
import { ownsSeat } from '@/domain/appointments/appointment'
import { isRefusal } from '@/domain/errors'
import { place } from '@/domain/schedule/place'
import { applyChange } from '@/server/appointments/apply-change'
import { hasSeatAlready } from '@/server/appointments/has-seat-already'
import { dayOf, needOfService, readDiary, toSeats } from '@/server/schedule/diary'
import type { Deps } from '@/server/deps'
import type { NewVisit } from './store-past-visits'
import type { Run } from './table-import'

const WAS_PENDING = 'It was pending on the earlier site.'

/** Books a visit to come. One that gets no seat is kept as pending, for staff. Says whether it is. */
export async function seatBooking({ deps, actor }: Run, session: ClientSession, visit: NewVisit) {
  const create = (after: NewVisit) =>
    applyChange(deps, session, { actor, before: null, after, importing: true })
  async function keepPending(pendingReason: string) {
    await create({ ...visit, status: 'pending', pendingReason })
    return true
  }

  if (visit.status === 'pending') return keepPending(WAS_PENDING)
  if (visit.status === 'confirmed' && (await hasSeatAlready(deps, session, visit)))
    return keepPending('This patient has another visit at that time.')
  try {
    await create(visit)
    return false
  } catch (error) {
    // A seat is refused before anything is written.
    if (!isRefusal(error)) throw error
    return keepPending(error.message)
  }
}

/** For a preview: gives a function that answers as `seatBooking` would, for visits in the order of their days. */
export function foreseeSeats(deps: Deps) {
  async function readDay(date: string) {
    const diary = await readDiary(deps.db, date)
    const live = { date, expiresAt: { $not: { $lte: deps.now() } } }
    return {
      date,
      diary,
      seats: await toSeats(deps, diary, await deps.db.seats.find(live).toArray()),
    }
  }
  let day: Awaited<ReturnType<typeof readDay>> | undefined

  return async (visit: NewVisit) => {
    const { date, time, status } = visit
    if (!ownsSeat(status)) return status === 'pending'
    if (day?.date !== date) day = await readDay(date)
    const { diary, seats } = day
    if (!diary.planFor(visit).times.includes(time)) return true
    const need = needOfService(diary, visit.service)
    const placed = place(dayOf(diary, date, diary.plan(date).seatsPerSlot, seats), time, need, {})
    if ('refused' in placed) return true
    seats.push({ ...need, ...placed, date, time, number: 0 })
    return false
  }
}
