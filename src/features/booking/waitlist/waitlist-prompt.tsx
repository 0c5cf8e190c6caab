import type { WindowDay } from '@/domain/schedule/availability'
import { isFull } from '@/domain/waitlist/waitlist'

interface WaitlistPromptProps {
  days: WindowDay[]
  hasService: boolean
  onOpen: () => void
}

/** Shown only while some day is full. */
export function WaitlistPrompt({ days, hasService, onOpen }: WaitlistPromptProps) {
  if (!days.some(isFull)) return null
  return (
    <p className="leading-snug">
      Is the day you want full?{' '}
      {hasService ? (
        <button type="button" onClick={onOpen} className="link text-forest">
          Join the wait-list
        </button>
      ) : (
        'Choose a service above, and you can join its wait-list.'
      )}
    </p>
  )
}
