import * as z from 'zod/mini'
import { addDays } from '@/domain/clinic-time'
import type { Slot } from '@/domain/schedule/timetable'

/** "Every 3 days, 7 times". */
export const seriesOf = ({ date, time }: Slot, everyDays: number, times: number): Slot[] =>
  Array.from({ length: times }, (_, index) => ({ date: addDays(date, index * everyDays), time }))

export const CLASHES = {
  past: 'That time has passed',
  closed: 'The clinic is closed',
  'outside-hours': 'Outside the hours',
  'own-visit': 'The patient has another visit then',
  blocked: 'The time is blocked',
  full: 'Full',
  nobody: 'Nobody who suits is free',
  away: 'The practitioner is away',
  busy: 'The practitioner is busy',
  'not-offered': 'The practitioner does not give this service',
  'not-asked-for': 'The practitioner is not the one asked for',
}
export type Clash = keyof typeof CLASHES

const slot = z.object({ date: z.string(), time: z.string() })

export const seriesPlan = z.object({
  alert: z.nullable(z.string()),
  visits: z.array(
    z.extend(slot, {
      clash: z.nullable(z.custom<Clash>((value) => typeof value === 'string' && value in CLASHES)),
      nearest: z.array(slot),
    }),
  ),
})
export type SeriesPlan = z.infer<typeof seriesPlan>
