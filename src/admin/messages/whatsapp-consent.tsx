import type { Payload } from 'payload'
import { ActionButton } from '@/admin/action-button'
import { clinicOf } from '@/admin/desk/clinic-of'
import { clinicClock, formatLongDay, formatTime } from '@/domain/clinic-time'
import { depsFor } from '@/server/deps'
import { readConsents } from '@/server/patients/whatsapp-consent'
import { formatPhone } from '@/server/phone'

function on(instant: Date) {
  const { date, time } = clinicClock(instant)
  return `on ${formatLongDay(date)} at ${formatTime(time)}`
}

/** On a patient's page, in a clinic that sends WhatsApp messages. */
export async function WhatsAppConsent({ patient, payload }: { patient: string; payload: Payload }) {
  const { whatsAppConsent } = await clinicOf(payload)
  const found = whatsAppConsent && (await readConsents(depsFor(payload), patient))
  if (!found) return null
  const { phone, consents, stoppedAt } = found
  const set = (agreed: boolean) => [
    { method: 'POST', path: 'patients/whatsapp', data: { id: patient, agreed } },
  ]
  return (
    <>
      <h3>WhatsApp messages</h3>
      {stoppedAt && <p>This phone asked for no more messages {on(stoppedAt)}.</p>}
      {!stoppedAt && consents.length === 0 && <p className="quiet">They have not agreed to any.</p>}
      {consents.map((consent) => (
        <p key={consent.phone}>
          Agreed {consent.staff ? 'at the desk' : 'on the website'} {on(consent.agreedAt)}, for{' '}
          {formatPhone(consent.phone)}: <span className="quiet">“{consent.wording}”</span>
        </p>
      ))}
      <div className="actions">
        {!consents.some((consent) => consent.phone === phone) && (
          <ActionButton
            calls={set(true)}
            ask={`Have they agreed to this, for ${formatPhone(phone)}?\n\n“${whatsAppConsent}”`}
            done="Their consent is recorded"
          >
            Record their consent
          </ActionButton>
        )}
        {consents.length > 0 && (
          <ActionButton calls={set(false)} done="They will get no more automatic WhatsApp messages">
            Withdraw their consent
          </ActionButton>
        )}
      </div>
    </>
  )
}
