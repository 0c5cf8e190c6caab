import type { DeskVisit } from '@/domain/appointments/desk'
import type { VisitState } from '@/domain/appointments/visit-state'
import { whatsAppLink, type ClinicView } from '@/domain/clinic'
import { formatSlot } from '@/domain/clinic-time'
import { manageLink } from '@/domain/messages/mail'
import { ARRIVE_EARLY } from './visit'

export type Sender = Pick<ClinicView, 'name' | 'siteUrl'>

function whatsAppText(state: VisitState, when: string, link: string) {
  switch (state) {
    case 'upcoming':
      return `Your appointment is confirmed for ${when}. ${ARRIVE_EARLY} See or change it here: ${link}`
    case 'closed':
      return `We are sorry: the clinic is closed on ${when}, so we cannot keep your appointment. Choose another time or cancel here: ${link}`
    case 'pending':
      return `We have your payment, but could not book ${when}. Choose another time or a refund here: ${link}`
    default:
      return `We are writing about your appointment on ${when}. See it here: ${link}`
  }
}

/** The messages that the desk sends by hand. */
export function whatsAppLinks(visit: DeskVisit, token: string, clinic: Sender) {
  const { fullName, phone, state } = visit
  const say = (text: string) =>
    whatsAppLink(phone, `Hello ${fullName}, this is ${clinic.name}. ${text}`)
  const [when, link] = [formatSlot(visit), manageLink(clinic.siteUrl, token)]
  return {
    message: say(whatsAppText(state, when, link)),
    reminder:
      state === 'upcoming'
        ? say(`A reminder of your appointment on ${when}. See or change it here: ${link}`)
        : null,
  }
}
