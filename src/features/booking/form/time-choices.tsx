import clsx from 'clsx'
import { formatTime } from '@/domain/clinic-time'
import type { DayAvailability } from '@/domain/schedule/availability'

interface TimeChoicesProps {
  slots: DayAvailability['slots']
  startEveryMinutes: number
  value: string
  onChange: (time: string) => void
}

const hourOf = (time: string) => Number(time.slice(0, 2))
const PARTS_OF_DAY = [
  { title: 'Morning', from: 0, until: 12 },
  { title: 'Afternoon', from: 12, until: 17 },
  { title: 'Evening', from: 17, until: 24 },
]

/** A day's starts. When they come more often than hourly they are grouped, and an hour with none free is left out. */
export function TimeChoices({ slots, startEveryMinutes, value, onChange }: TimeChoicesProps) {
  const hourly = startEveryMinutes === 60
  const choice = ({ time, open }: TimeChoicesProps['slots'][number]) => (
    <label
      key={time}
      // Each minute past the hour keeps to its column.
      style={startEveryMinutes === 15 ? { gridColumn: Number(time.slice(3)) / 15 + 1 } : undefined}
      className={clsx(
        'choice text-[1.0625rem] has-disabled:cursor-not-allowed has-disabled:border-dashed has-disabled:bg-transparent has-disabled:font-normal has-disabled:text-muted',
        hourly ? 'h-12' : 'h-11',
      )}
    >
      <input
        type="radio"
        name="time"
        required
        value={time}
        checked={time === value}
        disabled={!open}
        onChange={() => onChange(time)}
        aria-label={formatTime(time) + (open ? '' : ', not available')}
      />
      <span aria-hidden className={open ? undefined : 'line-through'}>
        {hourly ? formatTime(time) : formatTime(time).replace(/^0| .M$/g, '')}
      </span>
    </label>
  )
  if (hourly)
    return <div className="grid grid-cols-3 gap-1.5 sm:grid-cols-4">{slots.map(choice)}</div>

  const freeHours = new Set(slots.flatMap(({ time, open }) => (open ? hourOf(time) : [])))
  return PARTS_OF_DAY.map(({ title, from, until }) => {
    const part = slots.filter(({ time }) => {
      const hour = hourOf(time)
      return from <= hour && hour < until && freeHours.has(hour)
    })
    return (
      part.length > 0 && (
        <div key={title} className="mt-3 grid grid-cols-4 gap-1.5 first-of-type:mt-0">
          <p className="eyebrow col-span-4">{title}</p>
          {part.map(choice)}
        </div>
      )
    )
  })
}
