import type { ClinicView } from '@/domain/clinic'
import { formatDay } from '@/domain/clinic-time'
import { aftercareLink, type AfterVisitMail } from '@/domain/messages/mail'
import type { Letter } from './letter'

/** None names a treatment. */
export function afterVisitLetter({ kind, visit }: AfterVisitMail, clinic: ClinicView): Letter {
  const day = formatDay(visit.date)
  switch (kind) {
    case 'aftercare':
      return {
        subject: `After your visit to ${clinic.name}`,
        heading: 'After your visit',
        paragraphs: [
          `Thank you for coming on ${day}. Here is how to look after yourself at home. If anything worries you, please call us.`,
        ],
        action: { label: 'Read the aftercare', url: aftercareLink(clinic.siteUrl, visit.token) },
      }
    case 'come-again':
      return {
        subject: `Your next visit to ${clinic.name}`,
        heading: 'Time for your next visit',
        paragraphs: [
          `At your visit on ${day}, your practitioner suggested that you come again about now. This is the one reminder that you agreed to.`,
        ],
        action: { label: 'Choose a time', url: `${clinic.siteUrl}/booking` },
      }
    case 'review':
      return {
        subject: `How was your visit to ${clinic.name}?`,
        heading: 'How was your visit?',
        paragraphs: [
          `Thank you for coming on ${day}. However it went, an honest review on Google helps others to choose. We ask at most once a year.`,
        ],
        action: { label: 'Write a review', url: clinic.reviewsUrl ?? '' },
      }
  }
}
