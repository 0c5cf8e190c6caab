import type { Filter } from 'mongodb'
import { isOfferedOnline } from '@/domain/catalogue/service'
import type { ClinicView } from '@/domain/clinic'
import { clinicClock } from '@/domain/clinic-time'
import { offers } from '@/domain/schedule/practitioner'
import type { StoredAppointment } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { readDiary, type Diary } from '@/server/schedule/diary'
import { withAlerts } from '@/server/patients/read-alerts'
import { reviewDay } from './review-day'

/** The dates that were last found in order, each with the settings and the visits that it then had. */
let inOrder = { settings: '', dates: new Map<string, string>() }

/**
 * Every desk screen counts what needs attention, and a busy clinic has thousands of visits to come.
 * So a later date that was in order is reviewed again only once its visits or the settings change.
 */
async function reviewDays({ db, now }: Deps, diary: Diary, clinic: ClinicView) {
  const today = clinicClock(now()).date
  const { schedule, specialDays, services, practitioners, blocks } = diary
  const settings = JSON.stringify([schedule, specialDays, services, practitioners, blocks])
  if (inOrder.settings !== settings) inOrder = { settings, dates: new Map() }
  const { dates } = inOrder

  const seated: Filter<StoredAppointment> = { status: { $in: ['confirmed', 'completed'] } }
  const summaries = await db.appointments
    .aggregate<{ _id: string }>([
      { $match: { ...seated, date: { $gte: today } } },
      {
        $group: {
          _id: '$date',
          saves: { $sum: '$revision' },
          last: { $max: '$updatedAt' },
          newest: { $max: '$_id' },
        },
      },
    ])
    .toArray()
  const toReview = new Map(
    summaries
      .map((summary) => [summary._id, JSON.stringify(summary)] as const)
      .filter(([date, summary]) => date === today || dates.get(date) !== summary),
  )
  const stored = await db.appointments
    .find({
      $or: [
        { ...seated, date: { $in: [...toReview.keys()] } },
        { closedByClinic: true, status: 'confirmed', date: { $lt: today } },
      ],
    })
    .sort({ date: 1, time: 1 })
    .toArray()

  const byDate = new Map<string, StoredAppointment[]>()
  for (const visit of stored) byDate.set(visit.date, [...(byDate.get(visit.date) ?? []), visit])
  return [...byDate].map(([date, visits]) => {
    const review = reviewDay(diary, clinic, now(), date, visits)
    if (Object.values(review).flat().length === 0) dates.set(date, toReview.get(date) ?? '')
    return review
  })
}

/** The visits that a change of hours, rooms or practitioners has touched. */
export async function readScheduleAttention(deps: Deps, clinic: ClinicView) {
  const diary = await readDiary(deps.db, clinicClock(deps.now()).date, '9999-12-31')
  const days = await reviewDays(deps, diary, clinic)
  const inService = diary.practitioners.filter(({ retired }) => !retired)
  const isStaffed = (id: string) =>
    inService.length === 0 || inService.some((each) => offers(each, id))
  return {
    closedOn: await withAlerts(
      deps,
      days.flatMap(({ closedOn }) => closedOn),
    ),
    crowded: await withAlerts(
      deps,
      days.flatMap(({ crowded }) => crowded),
    ),
    uncovered: await withAlerts(
      deps,
      days.flatMap(({ uncovered }) => uncovered),
    ),
    unassigned: await withAlerts(
      deps,
      days.flatMap(({ unassigned }) => unassigned),
    ),
    unstaffedServices: diary.services
      .filter((service) => isOfferedOnline(service) && !isStaffed(service.id))
      .map(({ id, label }) => ({ id, label })),
  }
}

/** A visit that lacks both a room and its practitioner counts once. */
export async function countTouchedVisits(deps: Deps, clinic: ClinicView) {
  const { closedOn, crowded, uncovered } = await readScheduleAttention(deps, clinic)
  return new Set([...closedOn, ...crowded, ...uncovered].map(({ id }) => id)).size
}
