import clsx from 'clsx'
import { formatShortDay } from '@/domain/clinic-time'
import type { WindowDay } from '@/domain/schedule/availability'
import { isFull } from '@/domain/waitlist/waitlist'
import { button } from '@/ui/controls/button'

interface WaitlistPromptProps {
  days: WindowDay[]
  date: string
  hasService: boolean
  onOpen: () => void
}

/** Shown only while some day is full, and prominent once that day is the chosen one. */
export function WaitlistPrompt({ days, date, hasService, onOpen }: WaitlistPromptProps) {
  const full = days.filter(isFull)
  if (full.length === 0) return null
  const isChosen = full.some((day) => day.date === date)
  return (
    <p
      id="wait-list"
      className={clsx(
        'flex scroll-mt-80 flex-wrap items-center gap-x-2 leading-snug',
        isChosen && 'justify-between gap-y-3 rounded-xl bg-parchment p-4',
      )}
    >
      {isChosen ? (
        <span>
          <strong>{formatShortDay(date)} is full.</strong> We can tell you if a time frees.
        </span>
      ) : (
        'Is your day full?'
      )}{' '}
      {hasService ? (
        <button
          type="button"
          onClick={onOpen}
          className={isChosen ? button('primary', 'max-sm:w-full') : 'link min-h-11 text-forest'}
        >
          Join the wait-list
        </button>
      ) : (
        'Choose a service above to join its wait-list.'
      )}
    </p>
  )
}
