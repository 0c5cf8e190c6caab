import { formatMinutes, NONE } from '@/domain/reports/figures'
import type { Report } from '@/server/reports/read-report'
import { rowsPath } from './addresses'
import { Card, type Line } from './card'
import { linesFor, percent, valueOf } from './lines'

function Fullness({ report: { range, booked, capacity } }: { report: Report }) {
  const line = (label: string, minutes: number, offered: number, key?: string): Line => ({
    label,
    ...(offered > 0 && {
      note: `${formatMinutes(minutes)} of ${formatMinutes(offered)}`,
      share: minutes / offered,
    }),
    cells: [
      {
        text: offered > 0 ? percent(minutes, offered) : formatMinutes(minutes),
        href: rowsPath(range, { figure: 'minutes', key }),
      },
    ],
  })
  const unassigned = capacity.practitioners.length > 0 ? valueOf(booked, NONE) : 0
  return (
    <Card
      title="How full the diary was"
      lines={[
        line('The clinic', booked.total, capacity.clinic),
        ...capacity.practitioners.map(({ key, label, minutes }) =>
          line(label, valueOf(booked, key), minutes, key),
        ),
        unassigned > 0 && line('No practitioner named', unassigned, 0, NONE),
      ]}
      note="Confirmed and completed visits with their cleaning, against the weekly hours as they are set now, less closures, blocks and leave."
    />
  )
}

export function VisitCards({ report }: { report: Report }) {
  const { range, visits, expected, patients, abandoned } = report
  const { line, table } = linesFor(range)
  const missed = valueOf(visits, 'no-show')
  const seen = patients.new + patients.returning
  return (
    <>
      <Card
        title="Visits"
        note={
          missed > 0 &&
          expected > 0 &&
          `No-shows were ${percent(missed, expected)} of the visits that were expected.`
        }
        {...table(visits)}
      />
      {visits.total > 0 && <Fullness report={report} />}
      {seen > 0 && (
        <Card
          title="Patients"
          lines={(['new', 'returning'] as const).map((key) => ({
            ...line('patients', patients[key], key),
            share: patients[key] / seen,
          }))}
          total={line('patients', seen).cells}
          note="Each person once. New means that their first visit was on these dates, counting an imported register."
        />
      )}
      {abandoned.all > 0 && (
        <Card
          title="Unfinished bookings"
          lines={[
            line('abandoned', abandoned.all),
            {
              ...line('abandoned', abandoned.recovered, 'recovered'),
              label: 'Of those, paid later',
            },
          ]}
          note="These records are deleted after the months set in the clinic’s details."
        />
      )}
    </>
  )
}
