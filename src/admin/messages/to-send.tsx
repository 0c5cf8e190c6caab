import { Link } from '@payloadcms/ui'
import { Mark } from '@/admin/appointments/appointment-actions'
import { Group } from '@/admin/desk/attention-parts'
import { PatientAlert } from '@/admin/patients/patient-alert'
import type { MessageToSend } from '@/server/desk/read-to-send'
import { formatPhone } from '@/server/phone'
import { SendByHand } from './send-by-hand'

function row(message: MessageToSend) {
  const { id, fullName, phone, link, sent, callFirst, why, appointmentId, toReconfirm } = message
  const name = <bdi className="desk-row__name">{fullName}</bdi>
  return (
    <article
      key={id}
      className="desk-row"
      data-status={sent ? 'confirmed' : undefined}
      aria-label={fullName}
    >
      <div>
        <p>
          {appointmentId ? (
            <Link
              href={`/admin/collections/appointments/${appointmentId}`}
              prefetch={false}
              className="desk-row__name"
            >
              <bdi>{fullName}</bdi>
            </Link>
          ) : (
            name
          )}{' '}
          <span className="quiet">{formatPhone(phone)}</span>
        </p>
        <PatientAlert alert={message.alert} />
        <p>{[message.about, message.when].filter(Boolean).join(' · ')}</p>
        {why && !sent && <p className="mistake">{why}</p>}
      </div>
      <div className="actions">
        <SendByHand {...{ id, phone, link, sent, callFirst }} />
        {toReconfirm && <Mark appointment={toReconfirm} mark="reconfirmed" label="Reconfirmed" />}
      </div>
    </article>
  )
}

export function ToSend({ messages }: { messages: MessageToSend[] }) {
  return (
    <>
      <Group
        title="Remind tomorrow"
        advice="No automatic reminder reaches these patients. WhatsApp opens the written message, and ticks it."
        rows={messages.filter(({ kind }) => kind === 'reminder').map(row)}
      />
      <Group
        title="Other messages to send"
        rows={messages.filter(({ kind }) => kind !== 'reminder').map(row)}
      />
    </>
  )
}
