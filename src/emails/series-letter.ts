import { changeRule, HOW_TO_PREPARE } from '@/content/visit'
import { freeChangeHoursOf } from '@/domain/appointments/refund-rule'
import type { ClinicView } from '@/domain/clinic'
import { formatSlot } from '@/domain/clinic-time'
import { describePlace, visitsInWords } from '@/domain/courses/course'
import { manageLink, type SeriesMail } from '@/domain/messages/mail'
import type { Letter } from './letter'
import { visitFacts } from './patient-letters'

const SAME_FOR_ALL = ['Name', 'Service', 'Length', 'With']

export function seriesLetter({ visits }: SeriesMail, clinic: ClinicView): Letter {
  const [first] = visits
  if (!first) throw new Error('A series has at least one visit')
  const facts = Object.entries(visitFacts(first, clinic))
  return {
    subject: `Confirmed: ${visitsInWords(visits.length)}, from ${formatSlot(first)}`,
    heading: 'Your course’s visits are confirmed',
    paragraphs: [
      'Each visit has a link of its own below. All times are India time, and the attached file adds them to your calendar.',
    ],
    facts: Object.fromEntries(facts.filter(([name]) => SAME_FOR_ALL.includes(name))),
    sections: [
      ...visits.map((visit) => ({
        title: visit.course ? describePlace(visit.course) : 'Outside the course',
        lines: [formatSlot(visit)],
        link: { label: 'See, move or cancel', url: manageLink(clinic.siteUrl, visit.token) },
      })),
      {
        title: 'Finding us',
        lines: [clinic.address.line],
        link: { label: 'Get directions', url: clinic.directionsUrl },
      },
      { title: 'How to prepare', lines: HOW_TO_PREPARE },
      {
        title: 'If your plans change',
        lines: [
          changeRule(freeChangeHoursOf(first)),
          'A cancelled visit goes back to your course.',
        ],
      },
    ],
  }
}
