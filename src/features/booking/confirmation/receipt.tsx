import { REFUND_TIMING } from '@/content/visit'
import type { AppointmentView } from '@/domain/booking/booking-view'
import type { ClinicView } from '@/domain/clinic'
import { clinicClock, formatLongDay } from '@/domain/clinic-time'
import type { FeeState } from '@/domain/money/fee'
import { formatPaise } from '@/domain/money/paise'
import { Facts } from '@/ui/layout/facts'

const BEING_REFUNDED = {
  status: 'Refund due',
  note: 'Your refund has not gone out yet. We will email you when it has.',
}
const STANDING: Partial<Record<FeeState, { status: string; note: string }>> = {
  booked: {
    status: 'Paid',
    note: 'It counts towards your visit. You pay the balance at the centre.',
  },
  'refund-owed': BEING_REFUNDED,
  'refund-failed': BEING_REFUNDED,
  'refund-stopped': { status: 'Refund due', note: 'The clinic will repay this to you directly.' },
  'refunded-by-dispute': { status: 'Returned', note: 'Your bank has taken this payment back.' },
  'refund-sent': { status: 'Refund sent', note: REFUND_TIMING },
  'refunded-by-hand': { status: 'Refunded', note: 'The clinic has repaid this to you directly.' },
  refunded: { status: 'Refunded', note: REFUND_TIMING },
}

export function Receipt({
  clinic,
  payment,
}: {
  clinic: ClinicView
  payment: NonNullable<AppointmentView['payment']>
}) {
  const { status, note } = STANDING[payment.state] ?? {
    status: 'Paid',
    note: 'Please speak to the clinic about this fee.',
  }
  return (
    <section aria-label="Receipt" className="rounded-xl bg-ivory p-4 sm:px-6">
      <div className="flex items-baseline justify-between">
        <h2 className="text-xl">Receipt</h2>
        <button type="button" onClick={() => print()} className="link print:hidden">
          Print
        </button>
      </div>
      <Facts
        facts={{
          'Consultation fee': formatPaise(payment.amount),
          'Of that, refunded':
            payment.refunded > 0 &&
            payment.refunded < payment.amount &&
            formatPaise(payment.refunded),
          'Paid on': formatLongDay(clinicClock(payment.paidAt).date),
          'Paid to': clinic.company ?? clinic.name,
          'Payment ID': <span className="text-sm">{payment.id}</span>,
          Status: status,
        }}
      />
      <p className="mt-1 text-sm text-muted">{note}</p>
      <p className="mt-3 hidden print:block">
        {clinic.name}, {clinic.address.line}
      </p>
    </section>
  )
}
