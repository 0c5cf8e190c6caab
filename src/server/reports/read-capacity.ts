import { clinicClock, weekdayIndex } from '@/domain/clinic-time'
import { capacityOf } from '@/domain/reports/capacity'
import type { Range } from '@/domain/reports/range'
import type { Span } from '@/domain/schedule/spans'
import type { Deps } from '@/server/deps'
import { openSpansOn } from '@/server/desk/diary/diary-columns'
import { readDiary } from '@/server/schedule/diary'
import { readFirstDay, type SummedDay } from './read-sums'

/** The minutes that were on offer since the clinic's first visit. Past weekly hours are not stored, so it uses today's. */
export async function readCapacity(deps: Deps, { from, to }: Range, days: SummedDay[]) {
  const [diary, firstDay, staff] = await Promise.all([
    readDiary(deps.db, from, to),
    readFirstDay(deps),
    deps.db.practitioners.find().toArray(),
  ])
  const addedOn = new Map(
    staff.map(({ _id, createdAt }) => [_id.toHexString(), clinicClock(createdAt).date]),
  )
  // Planning a day is slow, and all ordinary Mondays are alike.
  const plans = new Map<string, { open: Span[]; rooms: number }>()
  function planOn(date: string) {
    const special = diary.specialDays.map((each) => each.from <= date && date <= each.until)
    const key = [weekdayIndex(date), ...special].join()
    const plan = plans.get(key) ?? {
      open: openSpansOn(diary, date),
      rooms: diary.plan(date).seatsPerSlot,
    }
    plans.set(key, plan)
    return plan
  }

  const total = { clinic: 0, practitioners: new Map<string, number>() }
  for (const { day: date, totals } of days.filter(({ day }) => firstDay && day >= firstDay)) {
    const hadVisit = (id: string) =>
      totals.some(([figure, key]) => figure === 'minutes' && key === id)
    const team = diary.practitioners
      .filter(({ id, retired }) => hadVisit(id) || (!retired && (addedOn.get(id) ?? '') <= date))
      .map((each) => ({ ...each, retired: false }))
    const blocks = diary.blocks.filter((block) => block.date === date)
    const { clinic, practitioners } = capacityOf({ ...planOn(date), date, team, blocks })
    total.clinic += clinic
    for (const { id, minutes } of practitioners)
      total.practitioners.set(id, (total.practitioners.get(id) ?? 0) + minutes)
  }
  return total
}
