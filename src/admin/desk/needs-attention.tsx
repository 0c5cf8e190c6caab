import { Link } from '@payloadcms/ui'
import type { ReactNode } from 'react'
import { ActionButton } from '@/admin/action-button'
import { formatSlot } from '@/domain/clinic-time'
import type { DeskAppointment } from '@/domain/appointments/desk'
import { FEE_STATES } from '@/domain/money/fee'
import { formatPaise } from '@/domain/money/paise'
import { PENDING_HOURS } from '@/domain/appointments/refund-rule'
import type { Attention } from '@/server/desk/read-attention'
import { AppointmentRow } from '@/admin/appointments/appointment-row'

export const countAttention = (attention: Attention) => Object.values(attention).flat().length

function Group({
  title,
  advice,
  rows,
  children,
}: {
  title: string
  advice?: string
  rows: ReactNode[]
  children?: ReactNode
}) {
  if (rows.length === 0) return null
  return (
    <section className="desk-section" aria-label={title}>
      <h2>{title}</h2>
      {advice && <p className="quiet">{advice}</p>}
      {rows}
      {children && <div className="actions">{children}</div>}
    </section>
  )
}

export const Item = ({ text, children }: { text: ReactNode; children?: ReactNode }) => (
  <article className="desk-row">
    <p>{text}</p>
    <div className="actions">{children}</div>
  </article>
)

const bookings = (appointments: DeskAppointment[]) =>
  appointments.map((appointment) => (
    <AppointmentRow key={appointment.id} appointment={appointment} place="attention">
      <strong>{formatSlot(appointment)}</strong>
      {!appointment.email && ' · No e-mail address: please call'}
    </AppointmentRow>
  ))

function payment({
  paymentId,
  amount,
  state,
  patient,
  refundProblem,
  stuck,
}: Attention['payments'][number]) {
  const decide = (choice: string) => [
    { method: 'POST', path: 'checkouts/decide', data: { paymentId, choice } },
  ]
  const rupees = formatPaise(amount)
  return (
    <Item
      key={paymentId}
      text={
        <>
          <strong>
            {FEE_STATES[state]}: {rupees}
          </strong>{' '}
          · {[patient, paymentId, refundProblem].filter(Boolean).join(' · ')}
        </>
      }
    >
      {(state === 'undecided' || state === 'unmatched') && (
        <>
          <ActionButton
            calls={decide('refund')}
            ask={`Refund ${rupees}? This cannot be undone.`}
            done="The refund will be sent shortly"
          >
            Refund
          </ActionButton>
          <ActionButton calls={decide('keep')} done="The payment is kept">
            Keep
          </ActionButton>
        </>
      )}
      {stuck && (
        <ActionButton
          calls={decide('repaid')}
          ask="Has the patient had the money back another way?"
          done="Noted"
        >
          We have repaid it ourselves
        </ActionButton>
      )}
    </Item>
  )
}

function unsentMail({ id, to, kind, status, problem, appointmentId }: Attention['mail'][number]) {
  return (
    <Item
      key={id}
      text={
        <>
          <strong>{to}</strong> · {kind} · {problem}.{' '}
          {status === 'waiting' && 'It will be tried again.'}
        </>
      }
    >
      {appointmentId && (
        <Link href={`/admin/collections/appointments/${appointmentId}`} prefetch={false}>
          Correct the address
        </Link>
      )}
      {status === 'failed' && (
        <ActionButton calls={[{ method: 'DELETE', path: `outbox/${id}` }]} done="Dismissed">
          Dismiss
        </ActionButton>
      )}
    </Item>
  )
}

function account({ id, name, email }: Attention['accounts'][number]) {
  const path = `users/${id}`
  return (
    <Item
      key={id}
      text={
        <>
          <strong>
            <bdi>{name}</bdi>
          </strong>{' '}
          · {email}
        </>
      }
    >
      {['admin', 'writer'].map((role) => (
        <ActionButton
          key={role}
          calls={[{ method: 'PATCH', path, data: { role } }]}
          done="Account approved"
        >
          Approve as {role}
        </ActionButton>
      ))}
      <ActionButton
        className="danger"
        calls={[{ method: 'DELETE', path }]}
        ask="Remove this account?"
        done="Account removed"
      >
        Remove
      </ActionButton>
    </Item>
  )
}

export function NeedsAttention({ attention }: { attention: Attention }) {
  if (countAttention(attention) === 0) return <p className="desk-note">Nothing needs attention.</p>
  const { pending, closedOn, crowded, payments, mail, accounts } = attention
  const cancelAll = closedOn
    .filter(({ email }) => email)
    .map(({ id, revision }) => ({
      method: 'PATCH',
      path: `appointments/${id}`,
      data: { status: 'cancelled', feeChoice: 'refund', revision },
    }))
  return (
    <>
      <Group
        title="Paid, but without a seat"
        advice={`Offer another time or a refund. After ${PENDING_HOURS} hours the fee is refunded by itself.`}
        rows={bookings(pending)}
      />
      <Group
        title="Booked at a time that is now closed"
        advice="Move each one, or cancel them all. Anyone with no e-mail address stays here until you have called and cancelled."
        rows={bookings(closedOn)}
      >
        {cancelAll.length > 0 && (
          <ActionButton
            className="main"
            calls={cancelAll}
            ask={`Cancel ${cancelAll.length} booking(s), refund their fees and e-mail the patients?`}
            done="Cancelled. The refunds and mails are on their way."
          >
            Cancel, refund and tell all
          </ActionButton>
        )}
      </Group>
      <Group
        title="More patients than seats"
        advice="The seats were lowered after these were booked. Move one, or open it and tick Overbook."
        rows={bookings(crowded)}
      />
      <Group
        title="Payments"
        advice="A refund that is owed is tried again by itself. It needs enough balance at Razorpay."
        rows={payments.map(payment)}
      />
      <Group title="Mail that could not be sent" rows={mail.map(unsentMail)} />
      <Group
        title="Accounts waiting"
        advice="Anyone can register under any address. Approve only someone who has told you that they did."
        rows={accounts.map(account)}
      />
    </>
  )
}
