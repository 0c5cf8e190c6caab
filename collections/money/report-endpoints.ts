import * as z from 'zod/mini'
import { isDay } from '@/domain/clinic-time'
import { NO_DATES, problemWith } from '@/domain/reports/range'
import { closeDay } from '@/server/money/cash-counts'
import { exportTakings } from '@/server/reports/export-takings'
import { cashiers } from '@collections/access'
import { deskEndpoint, download } from '@collections/desk-endpoints'
import { refuse } from '@collections/errors'
import { paise, words } from './bill-endpoints'

const NO_DAY = 'Give the day as YYYY-MM-DD.'
const count = z.object({
  day: z.string(NO_DAY).check(z.refine(isDay, NO_DAY)),
  countedPaise: paise('The cash counted'),
  floatPaise: z._default(paise('The cash at opening'), 0),
  note: z.nullish(words('The note', 200)),
})

const range = z.object({ from: z.string(NO_DATES), to: z.string(NO_DATES) })

export const reportEndpoints = [
  deskEndpoint('post', '/close-day', count, closeDay, cashiers),
  deskEndpoint('get', '/export', range, async (deps, actor, dates) => {
    const problem = problemWith(dates)
    if (problem) throw refuse('BAD_REQUEST', problem)
    const csv = await exportTakings(deps, actor, dates)
    return download(csv, 'text/csv', `takings-${dates.from}-to-${dates.to}.csv`)
  }),
]
