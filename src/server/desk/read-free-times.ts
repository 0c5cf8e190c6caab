import { ObjectId } from 'mongodb'
import { place } from '@/domain/schedule/place'
import type { Deps } from '@/server/deps'
import { dayOf, needOfService, readDiary, toSeats } from '@/server/schedule/diary'

interface Question {
  date: string
  service?: string
  minutes?: number
  /** The id of the one who is to take it. */
  practitioner?: string
  askedFor?: string
  /** The id of the appointment that is being changed, whose own seat does not count. */
  appointment?: string
}

/** The starts that staff can book on any date, with no notice. */
export async function readFreeTimes(deps: Deps, { date, service, ...question }: Question) {
  const { db, now } = deps
  const own = question.appointment && { appointment: { $ne: new ObjectId(question.appointment) } }
  const [diary, rows] = await Promise.all([
    readDiary(db, date),
    db.seats.find({ date, expiresAt: { $not: { $lte: now() } }, ...own }).toArray(),
  ])
  const usual = needOfService(diary, service, question.askedFor || null)
  const need = { ...usual, minutes: question.minutes ?? usual.minutes }
  const { times, seatsPerSlot, note } = diary.plan(date, service, need.minutes)
  const day = dayOf(diary, date, seatsPerSlot, await toSeats(deps, diary, rows))
  const terms = { chosen: question.practitioner }
  return {
    date,
    note,
    slots: times.map((time) => ({ time, open: !('refused' in place(day, time, need, terms)) })),
  }
}
