import { ArrowRight } from 'lucide-react'
import type { ReactNode } from 'react'
import { NO_SLOTS } from '@/domain/booking/booking-window'
import { formatShortDay, formatTime } from '@/domain/clinic-time'
import type { Slot } from '@/domain/schedule/timetable'
import { Notice } from '@/ui/controls/notice'
import { DayPicker } from './day-picker'
import { TimeChoices } from './time-choices'
import type { Slots } from './use-slots'

interface SlotPickerProps {
  offer: Slots
  /** What was last picked, even if the time no longer fits. */
  value: Slot
  withWhom: string | null
  /** What to do if no day has a time. */
  otherwise: string
  invalidField?: string
  onChange: (slot: Slot) => void
  /** The way to the wait-list, under the calendar. */
  waitlist?: ReactNode
}

/** The chosen time, unless the day turns out not to have it free. */
export const timeIfOffered = ({ slots, checking }: Slots, time: string) =>
  checking || slots.some((slot) => slot.open && slot.time === time) ? time : ''

function aboutTheDay(offer: Slots, picked: string, withWhom: string | null) {
  if (offer.unstaffed) return `${withWhom ?? 'This service'} is not available on this date.`
  if (!offer.slots.some(({ open }) => open))
    return withWhom && offer.slots.length > 0 ? `${withWhom} is not free on this date.` : NO_SLOTS
  return picked === timeIfOffered(offer, picked)
    ? null
    : `${formatTime(picked)} is not available for this visit. Please choose another time.`
}

/** Radio buttons, not a select: closed and full times must be plain before a choice. */
export function SlotPicker({
  offer,
  value,
  withWhom,
  otherwise,
  invalidField,
  onChange,
  waitlist,
}: SlotPickerProps) {
  const { days, window, slots, chosen, checking, outdated } = offer
  const time = timeIfOffered(offer, value.time)
  const next = days.find((day) => day.firstOpen)
  const nextFree = next?.firstOpen ? { date: next.date, time: next.firstOpen } : null
  const noneAtAll = !outdated && days.every(({ openSlots }) => openSlots === 0)

  return (
    <div className="grid gap-4">
      {noneAtAll ? (
        <Notice role="status" tone="trouble" className="wrap-anywhere">
          <p>
            <strong>{withWhom ?? 'This service'} is not available in the next 3 months.</strong>{' '}
            {otherwise}
          </p>
        </Notice>
      ) : (
        <button
          type="button"
          disabled={!nextFree || outdated}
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
      )}

      <DayPicker
        days={days}
        value={value.date}
        withWhom={withWhom}
        hasWaitlist={!!waitlist}
        onChange={(date) => onChange({ date, time })}
      />
      {waitlist}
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
          onChange={(event) => onChange({ date: event.target.value, time })}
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
        <p role="status" className="leading-snug font-semibold text-clay not-empty:mb-2">
          {chosen && !checking && aboutTheDay(offer, value.time, withWhom)}
        </p>
        {/* Only an hourly day is short enough to stand in for one that is not chosen yet. */}
        {!offer.unstaffed && (chosen || offer.startEveryMinutes === 60) && (
          <TimeChoices
            slots={slots}
            startEveryMinutes={offer.startEveryMinutes}
            value={time}
            onChange={(picked) => onChange({ date: value.date, time: picked })}
          />
        )}
      </fieldset>
    </div>
  )
}
