import { parse } from 'csv-parse/sync'
import { expect } from 'vitest'
import { readReport } from '@/server/reports/read-report'
import { readRows } from '@/server/reports/read-rows'

export const total = (amounts) => amounts.reduce((sum, amount) => sum + amount, 0)

/** A breakdown by its labels; money is in rupees. */
export const byLabel = ({ parts }, unit = 100) =>
  Object.fromEntries(parts.map(({ label, value }) => [label, value / unit]))

export function reportsOf({ deps, staff }) {
  const report = (from, to = from) => readReport(deps, { from, to })
  const rows = (range, figure, key?, page = 1) => readRows(deps, { ...range, figure, key, page })
  const download = async ({ from, to }) =>
    (await staff.download(`payments/export?from=${from}&to=${to}`)).toString()
  const csv = async (range) => parse(await download(range), { bom: true, columns: true })

  /** Every breakdown of the takings, the rows behind each of their figures, and the CSV. */
  async function expectAgreement(from, to, takings) {
    const { range, days, methods, services, practitioners, sources } = await report(from, to)
    expect(total(days.map((day) => day.takings))).toBe(takings)
    for (const { figure, parts } of [methods, services, practitioners, sources].filter(Boolean)) {
      expect(total(parts.map(({ value }) => value)), figure).toBe(takings)
      for (const { key, value } of parts) {
        const found = await rows(range, figure, key)
        expect([total(found.rows.map((row) => row.value)), found.total]).toEqual([value, value])
        expect(found.rows).toHaveLength(found.count)
      }
    }
    expect(total((await csv(range)).map((row) => Math.round(row['Amount (₹)'] * 100)))).toBe(
      takings,
    )
  }
  return { report, rows, download, csv, expectAgreement }
}
