import { isOfferedAtDesk } from '@/domain/catalogue/service'
import type { Seated } from '@/domain/schedule/fit'
import { leaveOn, offDutyOn } from '@/domain/schedule/practitioner'
import { coveredBy, QUARTER_HOURS, spanFrom, type Span } from '@/domain/schedule/spans'
import type { Diary } from '@/server/schedule/diary'
import { openingsOn } from './openings'

export interface DiaryColumn {
  /** Null has the visits with no practitioner: all of them, in a clinic that has none. */
  practitioner: string | null
  /** Null where it is the clinic's only column. */
  name: string | null
  leave: Span[]
  offDuty: Span[]
  /** The starts that can be booked, as runs. */
  gaps: Span[]
}

/** When the clinic, or a service with its own hours, is open. It includes a last slot at closing time. */
export function openSpansOn(diary: Diary, date: string) {
  const withOwnHours = diary.services.filter((each) => each.timetable && isOfferedAtDesk(each))
  return coveredBy(
    [undefined, ...withOwnHours.map(({ label }) => label)].flatMap((label) => [
      ...QUARTER_HOURS.filter(diary.plan(date, label, 15).isOpenAt).map((time) =>
        spanFrom(time, 15),
      ),
      ...diary.plan(date, label, 60).times.map((time) => spanFrom(time, 60)),
    ]),
  )
}

/** `shown` is the practitioner of each visit and hold that the day shows. */
export function columnsOn(
  diary: Diary,
  date: string,
  seats: Seated[],
  shown: (string | null)[],
): DiaryColumn[] {
  const { startsOf } = openingsOn(diary, date, seats)
  const gapsOf = (id: string | null) =>
    coveredBy(startsOf(id).map((time) => spanFrom(time, diary.schedule.startEveryMinutes)))
  const staffed = diary.practitioners.some(({ retired }) => !retired)

  const named = diary.practitioners
    .filter(({ id, retired }) => !retired || shown.includes(id))
    .map((each) => ({
      practitioner: each.id,
      name: each.retired ? `${each.name} (retired)` : each.name,
      leave: coveredBy(leaveOn(each, date)),
      offDuty: offDutyOn(each, date),
      gaps: each.retired ? [] : gapsOf(each.id),
    }))
  if (staffed && !shown.includes(null)) return named
  return [
    ...named,
    {
      ...{ practitioner: null, leave: [], offDuty: [] },
      name: named.length > 0 ? 'Unassigned' : null,
      gaps: staffed ? [] : gapsOf(null),
    },
  ]
}
