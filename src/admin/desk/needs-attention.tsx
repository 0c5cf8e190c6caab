import { ActionButton } from '@/admin/action-button'
import { clinicClock, formatSlot } from '@/domain/clinic-time'
import type { DeskAppointment } from '@/domain/appointments/desk'
import { PENDING_HOURS } from '@/domain/appointments/refund-rule'
import { getsMessages } from '@/domain/appointments/untold'
import type { Attention } from '@/server/desk/attention/read-attention'
import { AppointmentRow } from '@/admin/appointments/appointment-row'
import { CancelClosedButton } from '@/admin/appointments/cancel-closed-button'
import { BillAttention } from '@/admin/bills/bill-lists'
import { UnbilledCourses } from '@/admin/courses/course-lists'
import { MoneyAttention } from '@/admin/money/money-attention'
import { ScreeningAttention } from '@/admin/screening/screening-attention'
import { Group, Item } from './attention-parts'
import { PractitionerAttention } from './practitioner-attention'
import { UnsentMail } from '@/admin/messages/unsent-mail'

export const countAttention = (attention: Attention) => Object.values(attention).flat().length

const bookings = (appointments: (DeskAppointment & { reason?: string | null })[]) =>
  appointments.map((appointment) => (
    <AppointmentRow key={appointment.id} appointment={appointment} place="attention">
      <strong>{formatSlot(appointment)}</strong>
      {appointment.reason && ` · ${appointment.reason}`}
    </AppointmentRow>
  ))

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
      {['reception', 'practitioner', 'admin', 'writer'].map((role) => (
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

function overdueBackup({ lastAt }: Attention['backup'][number]) {
  const text = lastAt
    ? `The last one was taken on ${formatSlot(clinicClock(lastAt))}.`
    : 'None has been recorded yet.'
  return <Item key="backup" text={text} />
}

export function NeedsAttention({ attention }: { attention: Attention }) {
  if (countAttention(attention) === 0) return <p className="desk-note">Nothing needs attention.</p>
  const { pending, closedOn, crowded, mail, accounts } = attention
  const mailable = closedOn.flatMap((visit) => (getsMessages(visit) ? visit.id : []))
  return (
    <>
      <ScreeningAttention visits={attention.forDoctor} />
      <Group
        title="Paid, but without a seat"
        advice={`Offer another time or a refund. After ${PENDING_HOURS} hours the fee is refunded by itself.`}
        rows={bookings(pending)}
      />
      <Group
        title="From the earlier site, without a seat"
        advice="These patients have not been told. Confirm, move or overbook each one, or cancel it."
        rows={bookings(attention.unseated)}
      />
      <Group
        title="Cancelled, with a fee that was not checked"
        advice="This site cannot refund it. Look for the payment in the earlier site’s Razorpay account, and refund it there if it is due. Each is listed until the day after the visit."
        rows={bookings(attention.uncheckedFees)}
      />
      <Group
        title="Booked at a time that is now closed"
        advice="Move each one, or cancel them all. Anyone who gets no messages stays here until you have called and cancelled."
        rows={bookings(closedOn)}
      >
        {mailable.length > 0 && <CancelClosedButton ids={mailable} />}
      </Group>
      <Group
        title="More patients than seats"
        advice="The seats were lowered after these were booked. Move one, or open it and tick Overbook."
        rows={bookings(crowded)}
      />
      <PractitionerAttention {...attention} />
      <UnbilledCourses courses={attention.unbilledCourses} />
      <MoneyAttention {...attention} />
      <BillAttention {...attention} />
      <Group
        title="Mail that could not be sent"
        rows={mail.map((each) => (
          <UnsentMail key={each.id} {...each} />
        ))}
      />
      <Group
        title="WhatsApp messages are waiting"
        advice="They go by themselves once this is mended. After an hour, those for patients with no e-mail address are also under To call."
        rows={attention.whatsApp.map((problem) => (
          <Item key={problem} text={problem} />
        ))}
      />
      <Group
        title="Accounts waiting"
        advice="Anyone can register under any address. Approve only someone who has told you that they did."
        rows={accounts.map(account)}
      />
      <Group
        title="The backup is overdue"
        advice="One should be taken every day. Tell whoever looks after the website."
        rows={attention.backup.map(overdueBackup)}
      />
    </>
  )
}
