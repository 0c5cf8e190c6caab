import { parsePhoneNumberFromString } from 'libphonenumber-js/max'
import { ABANDONMENT_LABELS } from '@/content/abandonment-labels'
import { minutesOf } from '@/domain/appointments/visit-state'
import { clinicClock, formatTime } from '@/domain/clinic-time'
import { FEE_STATES } from '@/domain/money/fee'
import type { PractitionerChoice } from '@/domain/schedule/practitioner'
import type {
  StoredAbandonedPayment,
  StoredAppointment,
  StoredContactSubmission,
} from '@/server/db/documents'

export const CSV = {
  escape_formulas: true,
  quoted_string: true,
  record_delimiter: 'windows',
} as const

/** Each column's heading, and how to get its value. */
export type Columns<Row> = Record<string, (row: Row) => string | number | null | undefined>

/** '(+91) 98765 43210': Excel takes a leading plus for a formula, and bare digits for a number. */
const phoneAsText = (e164: string) =>
  parsePhoneNumberFromString(e164)
    ?.formatInternational()
    .replace(/^(\+\d+)/, '($1)') ?? e164
const rupees = (paise?: number | null) => (paise ? paise / 100 : null)
const yesNo = (value?: boolean | null) => (value ? 'Yes' : 'No')
const createdAt = (row: { createdAt: Date }) => Object.values(clinicClock(row.createdAt)).join(' ')

const VISIT: Columns<StoredAppointment | StoredAbandonedPayment> = {
  Name: (row) => row.fullName,
  Phone: (row) => phoneAsText(row.phone),
  Email: (row) => row.email,
  Service: (row) => row.service,
  Date: (row) => row.date,
  Time: (row) => formatTime(row.time),
  Notes: (row) => row.notes,
}

/** `splitPayments` describes the visits that were paid by more than one method. */
export const appointmentColumns = (
  isClosed: (row: StoredAppointment) => boolean,
  splitPayments: Map<string, string>,
  practitioners: PractitionerChoice[],
): Columns<StoredAppointment> => ({
  Reference: (row) => row.reference,
  ...VISIT,
  Status: (row) => row.status,
  'Online fee (₹)': (row) => rupees(row.consultationFeeAmount),
  'Online fee': (row) => row.feeState && FEE_STATES[row.feeState],
  'Payment id': (row) => row.paymentId,
  'Paid at centre (₹)': (row) => rupees(row.amountAtCentre),
  Method: (row) => splitPayments.get(row._id.toHexString()) ?? row.methodAtCentre,
  'Booked at': createdAt,
  'Clinic closed': (row) => yesNo(isClosed(row)),
  ...(practitioners.length > 0 && {
    Practitioner: (row) => practitioners.find(({ id }) => row.practitioner?.equals(id))?.name,
    Minutes: minutesOf,
  }),
})

export const ABANDONED_PAYMENT_COLUMNS: Columns<StoredAbandonedPayment> = {
  ...VISIT,
  Reason: (row) => ABANDONMENT_LABELS[row.abandonmentReason],
  'Allowed a follow-up': (row) => yesNo(row.followUp),
  'Followed up': (row) => yesNo(row.retargeted),
  When: createdAt,
}

export const CONTACT_COLUMNS: Columns<StoredContactSubmission> = {
  Name: (row) => row.name,
  Email: (row) => row.email,
  Subject: (row) => row.subject,
  Message: (row) => row.message,
  Received: createdAt,
  Phone: (row) => row.phone && phoneAsText(row.phone),
}
