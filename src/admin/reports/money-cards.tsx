import { describeDifference } from '@/domain/money/cash-count'
import { formatCount } from '@/domain/reports/figures'
import type { Report } from '@/server/reports/read-report'
import { rowsPath } from './addresses'
import { Card } from './card'
import { linesFor, valueOf } from './lines'

export function TakingsCards({ report }: { report: Report }) {
  const { range, methods, services, practitioners, sources, bookings, returned } = report
  const { cell, table } = linesFor(range)
  const origins = new Map(
    [...sources.parts, ...bookings.parts].map(({ key, label }) => [key, label]),
  )
  return (
    <>
      <Card
        title="Takings by method"
        note="Money counts on the day it moved, less what went back. Online is before Razorpay’s own fees."
        {...table(methods)}
      />
      <Card
        title="Takings by service"
        note={
          report.billed.parts.length > 0 &&
          'A payment on a bill is shared between its lines, in proportion to their amounts.'
        }
        {...table(services, 'method')}
      />
      {practitioners && <Card title="Takings by practitioner" {...table(practitioners)} />}
      <Card
        title="Where bookings came from"
        headings={['Source', 'Bookings', 'Takings']}
        lines={[...origins].map(([key, label]) => ({
          label,
          cells: [
            cell('bookings', valueOf(bookings, key), key),
            cell('source', valueOf(sources, key), key),
          ],
        }))}
        total={[cell('bookings', bookings.total), cell('source', sources.total)]}
        note="Bookings count on the day they were made. Money counts on the day it moved, even for an earlier booking."
      />
      <Card
        title="Refunded or handed back"
        note="Already taken off the takings."
        {...table(returned)}
      />
    </>
  )
}

const days = (count: number) => `${formatCount(count)} ${count === 1 ? 'day' : 'days'}`

export function AccountCards({
  report: { range, billed, discounts, dues, cash },
}: {
  report: Report
}) {
  const { line } = linesFor(range)
  const hasBills = billed.parts.length > 0
  return (
    <>
      <Card
        title="Bills"
        lines={[
          hasBills && { ...line('billed', billed.total), label: 'Billed, after discounts' },
          hasBills && line('discounts', discounts.total),
          hasBills && { ...line('dues', dues.within, 'within'), label: 'Still due on these bills' },
          dues.earlier > 0 && {
            ...line('dues', dues.earlier, 'earlier'),
            label: 'Still due on earlier bills',
          },
        ]}
        note="Dues are as they stand now. Voided bills are left out."
      />
      {cash.counted > 0 && (
        <Card
          title="The cash box"
          note="By each day’s last count. A day that was over makes up for one that was short."
          lines={[
            {
              label: `Counted on ${days(cash.counted)}`,
              cells: [
                {
                  text: describeDifference(cash.difference),
                  href: rowsPath(range, { figure: 'cash' }),
                },
              ],
            },
            cash.changed > 0 && {
              label: 'Changed after the count',
              cells: [
                {
                  text: days(cash.changed),
                  href: rowsPath(range, { figure: 'cash', key: 'changed' }),
                },
              ],
            },
            cash.uncounted > 0 && {
              label: 'Took cash, with no count',
              cells: [
                { text: days(cash.uncounted), href: rowsPath(range, { figure: 'uncounted' }) },
              ],
            },
          ]}
        />
      )}
    </>
  )
}
