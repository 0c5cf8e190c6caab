import type { PayloadRequest } from 'payload'
import { whatsAppText } from '@/content/whatsapp/messages'
import { clinicClock } from '@/domain/clinic-time'
import type { AfterVisitKind } from '@/domain/messages/mail'
import { isAdmin } from '@/domain/staff/roles'
import { previewMail } from '@/server/aftercare/preview-mail'
import { readServicesWithAftercare } from '@/server/aftercare/read-aftercare'
import { readClinic } from '@/server/clinic/read-clinic'
import { depsFor } from '@/server/deps'

/** A message as it would go after a visit today, worded by the code that sends it. */
export async function MessagePreview({ kind, req }: { kind: AfterVisitKind; req: PayloadRequest }) {
  if (!isAdmin(req.user)) return null
  const deps = depsFor(req.payload)
  const stored = await readClinic(deps)
  const clinic = { ...stored, reviewsUrl: stored.reviewsUrl ?? '[your Google reviews link]' }
  const mail = { kind, visit: { id: '', date: clinicClock(deps.now()).date, token: '…' } }
  const { subject, text } = previewMail(mail, clinic)
  const services = kind === 'aftercare' && (await readServicesWithAftercare(deps))
  return (
    <div className="message-preview">
      {kind === 'review' && !stored.reviewsUrl && (
        <p>Nothing is sent until you save the “Google reviews” link, under Contact.</p>
      )}
      {services && (
        <p>It goes after: {services.map(({ label }) => label).join(', ') || 'no service yet'}.</p>
      )}
      <details>
        <summary>See the message</summary>
        <h4>By e-mail: {subject}</h4>
        <blockquote>{text}</blockquote>
        <h4>On WhatsApp, or by hand from the desk</h4>
        <blockquote>{whatsAppText(mail, '[name]', clinic)}</blockquote>
      </details>
    </div>
  )
}
