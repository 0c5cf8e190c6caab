import { convert } from 'html-to-text'
import type { ClinicView } from '@/domain/clinic'
import type { Mail } from '@/domain/messages/mail'
import { afterVisitLetter } from './after-visit-letter'
import { billLetter } from './bill-letter'
import { calendarFile } from './calendar-file'
import { renderLetter, type RenderedMail } from './letter'
import { offerLetter } from './offer-letter'
import { patientLetter } from './patient-letters'
import { seriesLetter } from './series-letter'
import { staffLetter } from './staff-letters'

type ComposedMail = RenderedMail & {
  icalEvent?: { method: string; content: string; filename: string }
}

export function composeMail(
  mail: Mail,
  clinic: ClinicView,
  envelope: { from: string; to: string; now: Date },
): ComposedMail {
  switch (mail.kind) {
    case 'from-payload':
      return {
        subject: mail.subject,
        html: mail.html,
        text: convert(mail.html, { wordwrap: false }),
      }
    case 'bill':
      return renderLetter(billLetter(mail, clinic), clinic)
    case 'waitlist-offer':
      return renderLetter(offerLetter(mail, clinic), clinic)
    case 'aftercare':
    case 'come-again':
    case 'review':
      return renderLetter(afterVisitLetter(mail, clinic), clinic)
    case 'staff-booking':
    case 'staff-message':
    case 'staff-late-payment':
    case 'staff-stray-fee':
    case 'staff-account':
    case 'staff-approved':
      return renderLetter(staffLetter(mail, clinic.siteUrl), clinic)
    case 'confirmed':
    case 'moved':
    case 'updated':
    case 'cancelled': {
      const event = calendarFile(mail.booking, clinic, envelope.from, {
        to: envelope.to,
        cancelled: mail.kind === 'cancelled',
      })
      return {
        ...renderLetter(patientLetter(mail, clinic, envelope.now), clinic),
        icalEvent: { ...event, filename: 'appointment.ics' },
      }
    }
    case 'series': {
      const events = calendarFile(mail.visits, clinic, envelope.from, { cancelled: false })
      return {
        ...renderLetter(seriesLetter(mail, clinic), clinic),
        icalEvent: { ...events, filename: 'appointments.ics' },
      }
    }
    default:
      return renderLetter(patientLetter(mail, clinic, envelope.now), clinic)
  }
}
