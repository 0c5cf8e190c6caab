import { describeTimes } from '@/content/waitlist'
import type { ClinicView } from '@/domain/clinic'
import { formatDay } from '@/domain/clinic-time'
import type { OfferMail } from '@/domain/messages/mail'
import { waitlistLink } from '@/domain/waitlist/waitlist'
import type { Letter } from './letter'

/** It repeats nothing that was typed, since the address may be a stranger's. */
export function offerLetter({ token, date, times }: OfferMail, clinic: ClinicView): Letter {
  const url = waitlistLink(clinic.siteUrl, token)
  return {
    subject: `A time is free on ${formatDay(date)}`,
    heading: 'A time is free',
    paragraphs: [
      'You are on our wait-list for this day. This was free when we wrote, but it is not kept for you: it goes to whoever books it first.',
    ],
    facts: { Date: formatDay(date), Time: `${describeTimes(times)}, India time` },
    action: { label: 'Book it', url },
    sections: [
      {
        title: 'Not waiting?',
        lines: ['If you no longer need a time, or never joined, you can leave the list.'],
        link: { label: 'Leave the wait-list', url },
      },
    ],
  }
}
