import { stringify } from 'csv-stringify/sync'
import { parsePhoneNumberFromString } from 'libphonenumber-js/max'
import type { Where } from 'payload'
import { ABANDONMENT_LABELS } from '@/content/abandonment-labels'
import { clinicClock, formatTime } from '@/domain/clinic-time'
import { FEE_STATES } from '@/domain/money/fee'
import type { AbandonedPayment, Appointment } from '@/payload-types'
import { recordAudit, type Actor } from '@/server/audit/record-audit'
import type { Deps } from '@/server/deps'

export type ExportableList = 'appointments' | 'contact-submissions' | 'abandoned-payments'

/** '(+91) 98765 43210': Excel takes a leading plus for a formula, and bare digits for a number. */
const phoneAsText = (e164: string) =>
  parsePhoneNumberFromString(e164)
    ?.formatInternational()
    .replace(/^(\+\d+)/, '($1)') ?? e164
const rupees = (paise?: number | null) => (paise ? paise / 100 : null)
const yesNo = (value?: boolean | null) => (value ? 'Yes' : 'No')
const clinicTime = (instant?: string | null) =>
  instant && Object.values(clinicClock(new Date(instant))).join(' ')

const visit = (row: Appointment | AbandonedPayment) => ({
  Name: row.fullName,
  Phone: phoneAsText(row.phone),
  Email: row.email,
  Service: row.service,
  Date: row.date,
  Time: formatTime(row.time),
  Notes: row.notes,
})

async function readRows({ payload }: Deps, list: ExportableList, where: Where) {
  const query = { where, pagination: false, depth: 0 }
  switch (list) {
    case 'appointments':
      return (await payload.find({ collection: list, ...query })).docs.map((row) => ({
        Reference: row.reference,
        ...visit(row),
        Status: row.status,
        'Online fee (₹)': rupees(row.consultationFeeAmount),
        'Online fee': row.feeState && FEE_STATES[row.feeState],
        'Payment id': row.paymentId,
        'Paid at centre (₹)': rupees(row.amountAtCentre),
        Method: row.methodAtCentre,
        'Booked at': clinicTime(row.createdAt),
      }))
    case 'abandoned-payments':
      return (await payload.find({ collection: list, ...query })).docs.map((row) => ({
        ...visit(row),
        Reason: ABANDONMENT_LABELS[row.abandonmentReason],
        'Allowed a follow-up': yesNo(row.followUp),
        'Followed up': yesNo(row.retargeted),
        When: clinicTime(row.createdAt),
      }))
    case 'contact-submissions':
      return (await payload.find({ collection: list, ...query })).docs.map((row) => ({
        Name: row.name,
        Email: row.email,
        Subject: row.subject,
        Message: row.message,
        Received: clinicTime(row.createdAt),
      }))
  }
}

export async function exportList(deps: Deps, actor: Actor, list: ExportableList, where: Where) {
  const rows = await readRows(deps, list, where)
  await recordAudit(deps, undefined, {
    actor,
    action: 'exported',
    subject: list,
    detail: `${rows.length} rows`,
  })
  // The byte-order mark is what makes Excel read Urdu and Kannada.
  return stringify(rows, {
    header: true,
    bom: true,
    escape_formulas: true,
    quoted_string: true,
    record_delimiter: 'windows',
  })
}
