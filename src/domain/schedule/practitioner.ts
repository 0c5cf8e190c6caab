import type { Photo } from '@/domain/catalogue/pictures'
import { WEEKDAYS, weekdayIndex } from '@/domain/clinic-time'
import { outside, spanBetween, toMinutes, WHOLE_DAY, type Span } from './spans'
import { periodsOn, type Timetable } from './timetable'

export const SEXES = ['woman', 'man'] as const
type Sex = (typeof SEXES)[number]

/** What a patient may know of a practitioner. */
export interface PractitionerChoice {
  id: string
  name: string
  sex: Sex
  /** Their ids. Empty means every service. */
  services: string[]
}

export interface TeamMember extends PractitionerChoice {
  photo: Photo | null
  about: string | null
}

/** It runs from `fromTime` on the first day to `untilTime` on the last; null means the whole day. */
interface Leave {
  from: string
  until: string
  fromTime: string | null
  untilTime: string | null
}

export interface Practitioner extends PractitionerChoice {
  /** Empty means whenever the clinic is open. */
  hours: Timetable['periods']
  leave: Leave[]
  retired: boolean
  /** The id of their staff account. */
  account: string | null
}

/** A service that is not in the catalogue has no id, and anyone may give it. */
export const offers = ({ services }: PractitionerChoice, serviceId: string | null) =>
  services.length === 0 || !serviceId || services.includes(serviceId)

export const leaveOn = ({ leave }: Practitioner, date: string): Span[] =>
  leave
    .filter(({ from, until }) => from <= date && date <= until)
    .map(({ from, until, fromTime, untilTime }) => ({
      start: from === date && fromTime ? toMinutes(fromTime) : WHOLE_DAY.start,
      end: until === date && untilTime ? toMinutes(untilTime) : WHOLE_DAY.end,
    }))

/** The parts of a day outside their weekly hours. */
export function offDutyOn({ hours, retired }: Practitioner, date: string): Span[] {
  if (retired) return [WHOLE_DAY]
  if (hours.length === 0) return []
  const periods = periodsOn({ periods: hours }, WEEKDAYS[weekdayIndex(date)])
  return outside(periods.map(({ opens, closes }) => spanBetween(opens, closes)))
}
