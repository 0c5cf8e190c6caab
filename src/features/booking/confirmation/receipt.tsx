import { FEE_TO_COURSE, REFUND_TIMING } from '@/content/visit'
import type { AppointmentView, ManagedBooking } from '@/domain/booking/booking-view'
import { registrationLines, type ClinicView } from '@/domain/clinic'
import { clinicClock, formatLongDay } from '@/domain/clinic-time'
import { amountHeld, type FeeState } from '@/domain/money/fee'
import { METHOD_LABELS } from '@/domain/money/desk-payment'
import { formatPaise, sum } from '@/domain/money/paise'
import { Facts } from '@/ui/layout/facts'

const BEING_REFUNDED = {
  status: 'Refund due',
  note: 'Your refund has not gone out yet.',
}
const UNDECIDED = { status: 'Paid', note: 'Please speak to the clinic about this fee.' }
const STANDING: Partial<Record<FeeState, { status: string; note: string }>> = {
  booked: {
    status: 'Paid',
    note: 'It counts towards your visit.',
  },
  'refund-owed': BEING_REFUNDED,
  'refund-failed': BEING_REFUNDED,
  'refund-stopped': { status: 'Refund due', note: 'The clinic will repay this to you directly.' },
  'refunded-by-dispute': { status: 'Returned', note: 'Your bank has taken this payment back.' },
  'refund-sent': { status: 'Refund sent', note: REFUND_TIMING },
  'refunded-by-hand': { status: 'Refunded', note: 'The clinic has repaid this to you directly.' },
  refunded: { status: 'Refunded', note: REFUND_TIMING },
}

function OnlineFee({
  payment,
  balanceDue,
  covered,
}: {
  payment: NonNullable<AppointmentView['payment']>
  balanceDue: boolean
  covered: boolean
}) {
  const { status, note } = STANDING[payment.state] ?? UNDECIDED
  return (
    <div>
      <h3 className="eyebrow">Online</h3>
      <Facts
        facts={{
          'Consultation fee': formatPaise(payment.amount),
          'Of that, refunded':
            payment.refunded > 0 &&
            payment.refunded < payment.amount &&
            formatPaise(payment.refunded),
          'Paid on': formatLongDay(clinicClock(payment.paidAt).date),
          'Payment ID': <span className="text-xs sm:text-sm">{payment.id}</span>,
          Status: status,
        }}
      />
      <p className="mt-1 text-sm text-muted">
        {covered && payment.state === 'booked' ? FEE_TO_COURSE : note}
        {balanceDue &&
          !covered &&
          payment.state === 'booked' &&
          ' You pay the balance at the centre.'}
      </p>
    </div>
  )
}

function OtherPayment({ id, amount, state }: NonNullable<ManagedBooking['otherPayments']>[number]) {
  const { status, note } = STANDING[state] ?? UNDECIDED
  return (
    <div>
      <h3 className="eyebrow">Another payment</h3>
      <Facts
        facts={{
          Amount: formatPaise(amount),
          'Payment ID': <span className="text-xs sm:text-sm">{id}</span>,
          Status: status,
        }}
      />
      <p className="mt-1 text-sm text-muted">{note}</p>
    </div>
  )
}

function DeskPayments({ payments }: { payments: AppointmentView['deskPayments'] }) {
  return (
    <div>
      <h3 className="eyebrow">At the centre</h3>
      <ul className="divide-y divide-line">
        {payments.map(({ amountPaise, method, receivedOn }, index) => (
          <li key={index} className="flex justify-between gap-5 py-2">
            <span className="text-muted">
              {formatLongDay(receivedOn)}, {METHOD_LABELS[method]}
              {amountPaise < 0 && ', handed back'}
            </span>
            <span className="shrink-0 font-semibold">
              {amountPaise < 0 && '−'}
              {formatPaise(Math.abs(amountPaise))}
            </span>
          </li>
        ))}
      </ul>
    </div>
  )
}

/** All that has been paid for a visit. Nothing, if nothing has. */
export function Receipt({ clinic, booking }: { clinic: ClinicView; booking: ManagedBooking }) {
  const { payment, otherPayments = [], deskPayments, state } = booking
  const atDesk = deskPayments.length > 0
  if (!payment && !atDesk && otherPayments.length === 0) return null
  const total = amountHeld(payment) + sum(deskPayments.map(({ amountPaise }) => amountPaise))
  return (
    <section
      aria-label="Receipt"
      className="grid grid-cols-1 gap-4 rounded-xl bg-ivory p-4 sm:px-6"
    >
      <div className="flex items-baseline justify-between">
        <h2 className="text-xl">Receipt</h2>
        <button type="button" onClick={() => print()} className="link print:hidden">
          Print
        </button>
      </div>
      {payment && (
        <OnlineFee
          payment={payment}
          balanceDue={state === 'upcoming' && !atDesk}
          covered={!!booking.course?.visit}
        />
      )}
      {otherPayments.map((each) => (
        <OtherPayment key={each.id} {...each} />
      ))}
      {atDesk && <DeskPayments payments={deskPayments} />}
      <div className="border-t border-ink/40">
        <Facts
          facts={{
            'Total, less any refund': atDesk && formatPaise(total),
            'Paid to': clinic.company ?? clinic.name,
          }}
        />
      </div>
      <p className="hidden print:block">
        {clinic.name}, {clinic.address.line}
      </p>
      <p className="text-sm text-muted empty:hidden">{registrationLines(clinic).join(' · ')}</p>
    </section>
  )
}
