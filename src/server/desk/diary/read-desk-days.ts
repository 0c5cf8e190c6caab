import { ownsSeat } from '@/domain/appointments/appointment'
import { takesPlace, type DiaryVisit } from '@/domain/appointments/desk'
import { minutesOf } from '@/domain/appointments/visit-state'
import { isOfferedAtDesk } from '@/domain/catalogue/service'
import { eachDay } from '@/domain/clinic-time'
import { readOpenCourses } from '@/server/appointments/follow-course'
import type { StoredAppointment, StoredSeat } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { readMovements, takingsOf } from '@/server/money/read-takings'
import { readDiary, seatedAs, type Diary } from '@/server/schedule/diary'
import { readScreeningStates } from '@/server/screening/read-states'
import { withAlerts } from '@/server/patients/read-alerts'
import { columnsOn, openSpansOn } from './diary-columns'
import { toDeskVisit } from '@/server/desk/to-desk-appointment'

const toDiaryVisit = (
  diary: Diary,
  visit: StoredAppointment,
  now: Date,
): Omit<DiaryVisit, 'screening' | 'openCourse'> => ({
  ...toDeskVisit(visit, diary.stateOf(visit, now), diary),
  token: visit.token,
  cleaningMinutes: visit.cleaningMinutes ?? 0,
  pricePaise: visit.pricePaise ?? null,
})

const toHold = ({ practitioners }: Diary, seat: StoredSeat) => ({
  id: seat._id.toHexString(),
  time: seat.time,
  minutes: minutesOf(seat),
  cleaningMinutes: seat.cleaningMinutes ?? 0,
  practitioner: practitioners.find(({ id }) => seat.practitioner?.equals(id))?.id ?? null,
})

/** What the diary shows of each day. */
export async function readDeskDays(deps: Deps, first: string, last = first) {
  const [{ db }, now] = [deps, deps.now()]
  const within = { date: { $gte: first, $lte: last } }
  const [diary, stored, held, movements] = await Promise.all([
    readDiary(db, first, last),
    db.appointments.find(within, { projection: { searchKeys: 0 } }).toArray(),
    db.seats.find({ ...within, expiresAt: { $gt: now } }).toArray(),
    readMovements(deps, first, last),
  ])
  const [screeningOf, courseFor] = await Promise.all([
    readScreeningStates(deps, stored),
    readOpenCourses(deps, stored),
  ])
  stored.sort((a, b) => a.time.localeCompare(b.time))
  const all = await withAlerts(
    deps,
    stored.map((each) => ({
      ...toDiaryVisit(diary, each, now),
      screening: screeningOf(each),
      openCourse: courseFor(each)?.toHexString() ?? null,
    })),
  )

  const days = eachDay(first, last).map((date) => {
    const booked = stored.filter((each) => each.date === date)
    const visits = all.filter((each) => each.date === date)
    const holds = held.filter((each) => each.date === date).map((each) => toHold(diary, each))
    const seats = [
      ...booked.filter(({ status }) => ownsSeat(status)).map((each) => seatedAs(diary, each)),
      ...holds.map((hold) => ({ ...hold, serviceId: null, preference: null })),
    ]
    const shown = [...visits.filter(takesPlace), ...holds].map(({ practitioner }) => practitioner)
    const { note, times } = diary.plan(date)
    return {
      ...{ date, visits, holds },
      note,
      closed: times.length === 0,
      open: openSpansOn(diary, date),
      blocks: diary.blocks.filter((block) => block.date === date),
      columns: columnsOn(diary, date, seats, shown),
      takings: takingsOf(movements, date),
    }
  })
  return {
    days,
    team: diary.practitioners.filter(({ retired }) => !retired),
    booksBySunnahDays: diary.services.some((each) => each.sunnahDays && isOfferedAtDesk(each)),
  }
}

export type DeskDay = Awaited<ReturnType<typeof readDeskDays>>['days'][number]
