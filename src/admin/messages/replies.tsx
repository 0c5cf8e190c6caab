import { ActionButton } from '@/admin/action-button'
import { Group } from '@/admin/desk/attention-parts'
import { PatientLink } from '@/admin/patients/patient-link'
import { whatsAppLink } from '@/domain/clinic'
import { clinicClock, formatShortDay, formatTime } from '@/domain/clinic-time'
import { formatPhone } from '@/server/phone'
import type { readReplies } from '@/server/whatsapp/read-replies'

type Chat = Awaited<ReturnType<typeof readReplies>>[number]

function row({ phone, name, patients, replies, getsMessages }: Chat) {
  const ids = replies.map(({ id }) => id)
  const close = (stop: boolean) => [
    { method: 'POST', path: 'contact-submissions/replies-read', data: { ids, stop } },
  ]
  return (
    <article key={phone} className="desk-row" aria-label={name}>
      <div>
        <p>
          <bdi className="desk-row__name">{name}</bdi>{' '}
          <span className="quiet">
            {phone ? formatPhone(phone) : 'Their number is hidden'}
            {patients.length === 0 && ' · No patient has this number'}
          </span>
        </p>
        {replies.map(({ id, message, createdAt }) => {
          const { date, time } = clinicClock(createdAt)
          return (
            <p key={id} className="reply">
              <span dir="auto">{message}</span>
              <small className="quiet">{`${formatShortDay(date)}, ${formatTime(time)}`}</small>
            </p>
          )
        })}
      </div>
      <div className="actions">
        {phone && (
          <>
            <a href={`tel:${phone}`}>Call</a>
            <a href={whatsAppLink(phone, '')} target="_blank" rel="noreferrer">
              WhatsApp
            </a>
          </>
        )}
        {patients.map(({ id, fullName }) => (
          <PatientLink key={id} id={id}>
            {patients.length > 1 ? <bdi>{fullName}</bdi> : 'Patient’s page'}
          </PatientLink>
        ))}
        {getsMessages && (
          <ActionButton
            calls={close(true)}
            ask="End the automatic WhatsApp messages to this phone, for everyone who shares it?"
            done="This phone will get no more automatic WhatsApp messages"
          >
            Stop messages
          </ActionButton>
        )}
        <ActionButton calls={close(false)} done="Marked as read" className="main">
          Done
        </ActionButton>
      </div>
    </article>
  )
}

export const Replies = ({ chats }: { chats: Chat[] }) => (
  <Group title="Replies on WhatsApp" rows={chats.map(row)} />
)
