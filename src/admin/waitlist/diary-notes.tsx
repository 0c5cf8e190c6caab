import { Link } from '@payloadcms/ui'
import type { ReactNode } from 'react'

interface NoteProps {
  date: string
  count: number
}

const ToWaitlist = ({ date, children }: { date: string; children: ReactNode }) => (
  <Link href={`/admin?view=waitlist&date=${date}#day-${date}`} prefetch={false}>
    {children}
  </Link>
)

/** Above a day that has a free time which no automatic offer can fill. */
export const WaitlistCalls = ({ date, count }: NoteProps) =>
  count > 0 && (
    <p className="desk-note waitlist-calls">
      <strong>A time is free for {count} on the wait-list.</strong> No offer goes to them.{' '}
      <ToWaitlist date={date}>See whom to call</ToWaitlist>
    </p>
  )

/** Under a day that is full, or that people are waiting for. */
export const WaitlistFootnote = ({ date, count }: NoteProps) => (
  <p className="quiet diary-footnote">
    <ToWaitlist date={date}>
      {count > 0 ? `${count} waiting for this day` : 'Add someone to this day’s wait-list'}
    </ToWaitlist>
  </p>
)
