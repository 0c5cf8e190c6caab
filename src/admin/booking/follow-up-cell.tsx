import type { Payload } from 'payload'
import { ActionButton } from '@/admin/action-button'
import { whatsAppLink } from '@/domain/clinic'
import type { AbandonedPayment } from '@/payload-types'
import { clinicOf } from '@/admin/desk/clinic-of'

export async function FollowUpCell({
  rowData: { id, phone, fullName, followUp, retargeted },
  payload,
}: {
  rowData: AbandonedPayment
  payload: Payload
}) {
  if (!followUp) return <span className="quiet">Do not contact</span>
  const clinic = await clinicOf(payload)
  const message = `Hello ${fullName}, this is ${clinic.name}. Your booking was not finished. May we help you find a time?`
  return (
    <div className="actions">
      <a href={`tel:${phone}`}>Call</a>
      <a href={whatsAppLink(phone, message)} target="_blank" rel="noreferrer">
        WhatsApp
      </a>
      <ActionButton
        pressed={!!retargeted}
        calls={[
          { method: 'PATCH', path: `abandoned-payments/${id}`, data: { retargeted: !retargeted } },
        ]}
        done="Saved"
      >
        Followed up
      </ActionButton>
    </div>
  )
}
