import type { ClinicView } from '@/domain/clinic'
import type { AfterVisitMail } from '@/domain/messages/mail'
import { afterVisitLetter } from '@/emails/after-visit-letter'
import { renderLetter } from '@/emails/letter'

export const previewMail = (mail: AfterVisitMail, clinic: ClinicView) =>
  renderLetter(afterVisitLetter(mail, clinic), clinic)
