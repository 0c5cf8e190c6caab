import { ActionButton } from '@/admin/action-button'
import { Group, Item } from '@/admin/desk/attention-parts'
import { clinicClock, formatListDay, formatSlot } from '@/domain/clinic-time'
import { FEE_STATES } from '@/domain/money/fee'
import { formatPaise } from '@/domain/money/paise'
import type { Attention } from '@/server/desk/attention/read-attention'
import { DeskPayments } from './desk-payments'
import { FeeButtons } from './fee-buttons'

const summary = (lead: string, ...facts: (string | null | undefined)[]) => (
  <>
    <strong>{lead}</strong> · {facts.filter(Boolean).join(' · ')}
  </>
)

const call = (phone?: string | null) => phone && <a href={`tel:${phone}`}>Call</a>

const payment = ({
  state,
  patient,
  alert,
  refundProblem,
  ...fee
}: Attention['payments'][number]) => (
  <Item
    key={fee.paymentId}
    alert={alert}
    text={summary(
      `${FEE_STATES[state]}: ${formatPaise(fee.amount)}`,
      ...[patient, fee.paymentId, refundProblem],
    )}
  >
    <FeeButtons {...fee} />
  </Item>
)

function advance(each: Attention['advances'][number]) {
  const { appointmentId, amount, patient, reference, receivedOn } = each
  const who = patient ?? 'A deleted visit'
  const paidOn = receivedOn && `paid on ${formatListDay(receivedOn)}`
  return (
    <Item
      key={appointmentId}
      alert={each.alert}
      text={summary(formatPaise(amount), who, reference, paidOn)}
    >
      {call(each.phone)}
      <DeskPayments appointmentId={appointmentId} title={who} handBack={amount} />
      <ActionButton
        calls={[{ method: 'POST', path: 'payments/keep', data: { appointment: appointmentId } }]}
        done="The payment is kept"
      >
        Keep
      </ActionButton>
    </Item>
  )
}

const uncapturedPayment = (each: Attention['uncaptured'][number]) => (
  <Item
    key={each.paymentId}
    alert={each.alert}
    text={summary(formatPaise(each.amount), each.patient, each.paymentId, each.problem)}
  >
    {call(each.phone)}
  </Item>
)

function dispute(each: Attention['disputes'][number]) {
  const { _id, amount, status, respondBy, patient, paymentId } = each
  const next =
    status !== 'under_review' && respondBy
      ? `Answer by ${formatSlot(clinicClock(respondBy))}`
      : 'The bank is deciding'
  return (
    <Item
      key={_id}
      alert={each.alert}
      text={summary(next, formatPaise(amount), patient, paymentId)}
    />
  )
}

export const MoneyAttention = ({ payments, advances, uncaptured, disputes }: Attention) => (
  <>
    <Group
      title="Disputed payments"
      advice="Answer each in Razorpay’s dashboard, under Disputes, or the money is taken back. Its refund is held meanwhile, so do not repay it yourselves."
      rows={disputes.map(dispute)}
    />
    <Group
      title="Paid by the bank, but not captured"
      advice="The patient has paid, and it does not count for a booking yet. We keep trying; you can also capture it in Razorpay’s dashboard. Otherwise Razorpay returns it within 5 days."
      rows={uncaptured.map(uncapturedPayment)}
    />
    <Group
      title="Payments"
      advice="A refund that is owed is tried again by itself, and needs enough balance at Razorpay. Before you repay a patient yourselves, stop the tries."
      rows={payments.map(payment)}
    />
    <Group
      title="Paid at the desk, then cancelled"
      advice="Hand the money back, or keep it."
      rows={advances.map(advance)}
    />
  </>
)
