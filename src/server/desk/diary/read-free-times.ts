import { ObjectId } from 'mongodb'
import { place } from '@/domain/schedule/place'
import { isByName, preferenceOf, suits } from '@/domain/schedule/preference'
import type { StoredAppointment } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { dayOf, needOfService, readDiary, toSeats, type Diary } from '@/server/schedule/diary'
import { liveSeats } from '@/server/schedule/read-loads'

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

/** Saving a change settles a clash of practitioner and preference in favour of the one that was changed. */
function asSaved(diary: Diary, visit: StoredAppointment | null, question: Question) {
  const [chosen, preference] = [question.practitioner, question.askedFor || null]
  const taker = diary.practitioners.find(({ id }) => id === chosen)
  if (!visit || !taker || suits(taker, preference)) return { chosen, preference }
  if (preference === preferenceOf(visit))
    return { chosen, preference: isByName(preference) ? null : preference }
  return { chosen: visit.practitioner?.equals(taker.id) ? undefined : chosen, preference }
}

/** The starts that staff can book on any date, with no notice. */
export async function readFreeTimes(deps: Deps, question: Question) {
  const [{ db }, { date, service }] = [deps, question]
  const _id = question.appointment ? new ObjectId(question.appointment) : null
  const others = _id && { appointment: { $ne: _id } }
  const [diary, rows, visit] = await Promise.all([
    readDiary(db, date),
    db.seats.find({ date, ...liveSeats(deps), ...others }).toArray(),
    _id && db.appointments.findOne({ _id }),
  ])
  const { chosen, preference } = asSaved(diary, visit, question)
  const keepsService = visit && diary.serviceOf(visit.service) === diary.serviceOf(service)
  const usual = needOfService(diary, service, preference)
  const need = {
    ...usual,
    minutes: question.minutes ?? usual.minutes,
    ...(keepsService && { cleaningMinutes: visit.cleaningMinutes ?? 0 }),
  }
  const { times, seatsPerSlot, note } = diary.plan(date, service, need.minutes)
  const day = dayOf(diary, date, seatsPerSlot, await toSeats(deps, diary, rows))
  const isOpen = (time: string) => !('refused' in place(day, time, need, { chosen }))
  return { date, note, slots: times.map((time) => ({ time, open: isOpen(time) })) }
}
