import type { HoursLine } from '@/domain/schedule/opening-hours'

export function OpeningHours({ lines }: { lines: HoursLine[] }) {
  return (
    <dl className="space-y-2">
      {lines.map(({ days, hours }) => (
        <div key={days}>
          <dt className="font-semibold">{days}</dt>
          {hours.map((period) => (
            <dd key={period}>{period}</dd>
          ))}
        </div>
      ))}
    </dl>
  )
}
