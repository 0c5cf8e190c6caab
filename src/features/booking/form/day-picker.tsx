import clsx from 'clsx'
import { ChevronLeft, ChevronRight } from 'lucide-react'
import { useState } from 'react'
import { MOON_SIGHTING } from '@/content/sunnah-days'
import { describeNotes, whyNoTimes, type WindowDay } from '@/domain/schedule/availability'
import {
  formatDay,
  formatMonth,
  formatShortDay,
  WEEKDAYS,
  weekdayIndex,
} from '@/domain/clinic-time'

const DAYS_A_PAGE = 21
const ARROW =
  'grid size-11 place-items-center rounded-full text-forest enabled:hover:bg-sage disabled:opacity-30'

interface DayPickerProps {
  days: WindowDay[]
  value: string
  withWhom: string | null
  /** A full day can then be chosen, to wait for it. */
  hasWaitlist?: boolean
  onChange: (date: string) => void
}

const Crescent = ({ className }: { className: string }) => (
  <svg aria-hidden viewBox="0 0 12 12" className={clsx('shrink-0 fill-current', className)}>
    <path d="M6 1a5 5 0 1 0 5 5A3.6 3.6 0 0 1 6 1Z" />
  </svg>
)

function DayCell({
  day,
  checked,
  hasWaitlist,
  onChange,
}: {
  day: WindowDay
  checked: boolean
  hasWaitlist?: boolean
  onChange: () => void
}) {
  const barred = whyNoTimes(day)
  const disabled = !!barred && !(hasWaitlist && barred === 'Full')
  return (
    <label
      className={clsx(
        'choice h-13 flex-col leading-none',
        disabled && 'cursor-not-allowed',
        barred && 'border-transparent bg-transparent text-muted',
        day.sunnahDay && !barred && 'border-brass bg-brass-light/40',
        barred === 'Full' && 'bg-parchment!',
      )}
    >
      <input
        type="radio"
        name="day"
        value={day.date}
        checked={checked}
        disabled={disabled}
        onChange={onChange}
        aria-label={`${formatDay(day.date)}, ${barred ?? `${day.openSlots} free`}${day.sunnahDay ? ', Sunnah day' : ''}`}
      />
      {day.sunnahDay && (
        <Crescent
          className={clsx(
            'absolute top-0.5 right-0.5 size-2.5 sm:top-1 sm:right-1 sm:size-3',
            !checked && 'text-brass-ink',
          )}
        />
      )}
      <span aria-hidden className={clsx(barred && 'font-normal line-through')}>
        {Number(day.date.slice(8))}
      </span>
      <span aria-hidden className="mt-1 text-xs leading-none font-normal tracking-tight">
        {day.unstaffed ? 'N/A' : (barred ?? formatShortDay(day.date).slice(-3))}
      </span>
    </label>
  )
}

/** Three weeks at a time, with closed and full days marked before one is picked. */
export function DayPicker({ days, value, withWhom, hasWaitlist, onChange }: DayPickerProps) {
  const cells = [
    ...Array.from({ length: days[0] ? weekdayIndex(days[0].date) : 0 }, () => null),
    ...days,
  ]
  const pageOfValue = Math.floor(
    Math.max(
      0,
      cells.findIndex((day) => day?.date === value),
    ) / DAYS_A_PAGE,
  )
  // Paging holds only until the date changes; then the page follows the date.
  const [paged, setPaged] = useState<{ from: string; page: number } | null>(null)
  const page = paged?.from === value ? paged.page : pageOfValue

  const shown = cells.slice(page * DAYS_A_PAGE, (page + 1) * DAYS_A_PAGE)
  const dates = shown.filter((day) => day !== null)
  const months = [...new Set(dates.map((day) => formatMonth(day.date)))]
  const notes = describeNotes(dates)

  return (
    <div role="group" aria-label="Calendar">
      <div className="flex items-center">
        <p aria-live="polite" className="grow font-semibold">
          {months.join(' – ')}
        </p>
        <button
          type="button"
          aria-label="Earlier weeks"
          disabled={page === 0}
          onClick={() => setPaged({ from: value, page: page - 1 })}
          className={ARROW}
        >
          <ChevronLeft aria-hidden />
        </button>
        <button
          type="button"
          aria-label="Later weeks"
          disabled={(page + 1) * DAYS_A_PAGE >= cells.length}
          onClick={() => setPaged({ from: value, page: page + 1 })}
          className={ARROW}
        >
          <ChevronRight aria-hidden />
        </button>
      </div>
      <div className="grid grid-cols-7 grid-rows-[auto_repeat(3,3.25rem)] gap-1 sm:gap-1.5">
        {WEEKDAYS.map((weekday) => (
          <span key={weekday} aria-hidden className="text-center text-sm text-muted capitalize">
            {weekday.slice(0, 3)}
          </span>
        ))}
        {shown.map((day, index) =>
          day ? (
            <DayCell
              key={day.date}
              {...{ day, hasWaitlist }}
              checked={day.date === value}
              onChange={() => onChange(day.date)}
            />
          ) : (
            <span key={index} />
          ),
        )}
      </div>
      {days.some(({ sunnahDay }) => sunnahDay) && (
        <p className="mt-2 flex gap-1.5 text-sm leading-snug text-muted">
          <Crescent className="mt-1 size-3.5 text-brass-ink" />
          Sunnah days: the 17th, 19th and 21st of the lunar month. {MOON_SIGHTING}
        </p>
      )}
      {dates.some(({ unstaffed }) => unstaffed) && (
        <p className="mt-2 text-sm leading-snug wrap-anywhere text-muted">
          N/A: {withWhom ?? 'This service'} is not available that day.
        </p>
      )}
      {notes.map((note) => (
        <p key={note} className="mt-2 text-sm font-semibold text-brass-ink">
          {note}
        </p>
      ))}
    </div>
  )
}
