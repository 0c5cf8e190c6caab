import { ArrowRight } from 'lucide-react'
import { NO_SLOTS } from '@/domain/booking/booking-window'
import { formatShortDay, formatTime } from '@/domain/clinic-time'
import type { Slot } from '@/domain/schedule/timetable'
import { DayPicker } from './day-picker'
import type { Slots } from './use-slots'

interface SlotPickerProps {
  offer: Slots
  value: Slot
  invalidField?: string
  onChange: (slot: Slot) => void
}

/** The chosen time, unless the day turns out not to have it free. */
export const timeIfOffered = ({ slots, checking }: Slots, time: string) =>
  checking || slots.some((slot) => slot.open && slot.time === time) ? time : ''

/** Radio buttons, not a select: closed and full times must be plain before a choice. */
export function SlotPicker({ offer, value, invalidField, onChange }: SlotPickerProps) {
  const { days, window, slots, chosen, checking } = offer
  const next = days.find((day) => day.firstOpen)
  const nextFree = next?.firstOpen ? { date: next.date, time: next.firstOpen } : null
  const noneFree = chosen && !checking && !slots.some((slot) => slot.open)

  return (
    <div className="grid gap-4">
      <button
        type="button"
        disabled={!nextFree}
        onClick={() => nextFree && onChange(nextFree)}
        className="flex min-h-16 items-center justify-between gap-3 rounded-xl bg-sage px-4 text-left leading-snug text-forest enabled:hover:bg-moss/60"
      >
        <span>
          <span className="block text-sm">Next free time</span>{' '}
          <span className="font-semibold">
            {nextFree
              ? `${formatShortDay(nextFree.date)}, ${formatTime(nextFree.time)}`
              : 'Choose a day below'}
          </span>
        </span>
        <ArrowRight aria-hidden size={20} />
      </button>

      <DayPicker days={days} value={value.date} onChange={(date) => onChange({ ...value, date })} />
      <label className="flex items-center gap-4 font-semibold">
        Date
        <input
          type="date"
          name="date"
          required
          min={window.first}
          max={window.last}
          value={value.date}
          aria-invalid={invalidField === 'date'}
          onChange={(event) => onChange({ ...value, date: event.target.value })}
          className="control font-normal sm:max-w-56"
        />
      </label>

      <fieldset disabled={!chosen || checking} aria-busy={checking}>
        <legend className="mb-2 font-semibold">
          Time{' '}
          <span className="text-sm font-normal text-muted">
            {chosen ? '(India time)' : '(choose a date first)'}
          </span>
        </legend>
        <div className="grid grid-cols-3 gap-1.5 sm:grid-cols-4">
          {slots.map(({ time, open }) => (
            <label
              key={time}
              className="choice h-12 text-[1.0625rem] has-disabled:cursor-not-allowed has-disabled:border-dashed has-disabled:bg-transparent has-disabled:font-normal has-disabled:text-muted"
            >
              <input
                type="radio"
                name="time"
                required
                value={time}
                checked={time === value.time}
                disabled={!open}
                onChange={() => onChange({ ...value, time })}
              />
              <span className={open ? undefined : 'line-through'}>{formatTime(time)}</span>
              {!open && <span className="sr-only">, taken</span>}
            </label>
          ))}
        </div>
        <p role="status" className="font-semibold text-clay not-empty:mt-2">
          {noneFree && NO_SLOTS}
        </p>
      </fieldset>
    </div>
  )
}
