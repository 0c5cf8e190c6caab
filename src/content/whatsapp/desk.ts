import type { DeskVisit } from '@/domain/appointments/desk'
import { whatsAppLink, type ClinicView } from '@/domain/clinic'
import { formatSlot } from '@/domain/clinic-time'
import { describePlace } from '@/domain/courses/course'
import { manageLink } from '@/domain/messages/mail'
import { FREED_UNPAID, pleasePay } from '@/content/fee-request'
import { ARRIVE_EARLY } from '@/content/visit'

export type Sender = Pick<ClinicView, 'name' | 'siteUrl' | 'feePaise' | 'whatsAppConsent'>

type Addressee = Pick<
  DeskVisit,
  'fullName' | 'phone' | 'date' | 'time' | 'state' | 'feeRequest' | 'freed' | 'course' | 'imported'
>

function whatsAppText(
  { state, feeRequest, freed, imported }: Addressee,
  when: string,
  link: string,
) {
  if (feeRequest)
    return `We have booked ${when} for you. ${pleasePay(feeRequest)} Pay here: ${link}`
  if (freed) return `Your appointment on ${when} is cancelled. ${FREED_UNPAID} See it here: ${link}`
  switch (state) {
    case 'upcoming':
      return `Your appointment is confirmed for ${when}. ${ARRIVE_EARLY} See or change it here: ${link}`
    case 'closed':
      return `We are sorry: the clinic is closed on ${when}, so we cannot keep your appointment. Choose another time or cancel here: ${link}`
    case 'pending':
      if (imported)
        return `We have not been able to confirm ${when}. Choose another time or cancel here: ${link}`
      return `We have your payment, but could not book ${when}. Choose another time or a refund here: ${link}`
    case 'cancelled':
      return `Your appointment on ${when} is cancelled. See it, and any refund, here: ${link}`
    default:
      return `We are writing about your appointment on ${when}. See it here: ${link}`
  }
}

/** The messages that the desk sends by hand. */
export function whatsAppLinks(visit: Addressee, token: string, clinic: Sender) {
  const { fullName, phone, state } = visit
  const say = (text: string) =>
    whatsAppLink(phone, `Hello ${fullName}, this is ${clinic.name}. ${text}`)
  const place = visit.course?.visit ? ` (${describePlace(visit.course).toLowerCase()})` : ''
  const [when, link] = [formatSlot(visit) + place, manageLink(clinic.siteUrl, token)]
  return {
    link,
    message: say(whatsAppText(visit, when, link)),
    reminder:
      state === 'upcoming'
        ? say(
            `A reminder of your appointment on ${when}. ${visit.feeRequest ? `${pleasePay(visit.feeRequest)} Pay` : 'See or change it'} here: ${link}`,
          )
        : null,
  }
}
