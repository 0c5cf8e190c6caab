import { APPOINTMENT_STATUSES } from '@/domain/appointments/appointment'
import { slotStart } from '@/domain/clinic-time'
import { MAX_LENGTH, notesField } from '@/domain/fields'
import { readBoolean, readPaise, readWith, refuseRow } from '@/domain/import/cells'
import { readDay, readInstant, readTime } from '@/domain/import/dates'
import type { Row } from '@/domain/import/table'
import { identityOf } from '@/domain/patients/identity'
import { QUARTER_HOURS } from '@/domain/schedule/spans'
import { cleanLine } from '@/domain/typed-text'
import { readEmail, readName, readPhone } from './people'
import { markOf, type TableImport } from './table-import'

/** Days, times and people repeat from row to row, and reading them is slow. */
function memoised<Value>(read: (cell: string) => Value) {
  const known = new Map<string, Value>()
  return (cell: string) => {
    const value = known.get(cell) ?? read(cell)
    known.set(cell, value)
    return value
  }
}

/** Gives a reader of the booking form's fields, which appointments and abandoned payments share. */
export function formReader(job: TableImport, otherColumns: string[]) {
  job.expectColumns(
    ['full_name', 'phone', 'date', 'time'],
    [
      ...['id', 'created_at', 'updated_at', 'email', 'service', 'notes', 'consultation_fee_amount'],
      ...otherColumns,
    ],
  )
  const [dates, created] = [job.dateColumn('date', 1), job.dateColumn('created_at')]
  const [nameOf, phoneOf, emailOf] = [memoised(readName), memoised(readPhone), memoised(readEmail)]
  const [dayOf, timeOf] = [memoised((cell) => readDay(dates, cell)), memoised(readTime)]
  return (row: Row) => {
    const cell = (heading: string) => job.cell(row, heading)
    const form = {
      fullName: nameOf(cell('full_name')),
      phone: phoneOf(cell('phone')),
      email: emailOf(cell('email')),
      service: cleanLine(cell('service')) || 'Not decided Yet',
      date: dayOf(cell('date')),
      time: timeOf(cell('time')),
      notes: readWith(notesField, cell('notes')) || null,
    }
    if (!QUARTER_HOURS.includes(form.time)) refuseRow('The time must be on a quarter of an hour.')
    if (form.service.length > MAX_LENGTH.name) refuseRow('The service’s name is too long.')
    const made = readInstant(created, cell('created_at')) ?? slotStart(form)
    return {
      form: { ...form, createdAt: made < job.deps.now() ? made : job.deps.now() },
      amount: readPaise('consultation_fee_amount', cell('consultation_fee_amount')),
    }
  }
}

function readStatus(cell: string) {
  const word = cleanLine(cell)
    .toLowerCase()
    .replace('canceled', 'cancelled')
    .replace(/^no.?show$/, 'no-show')
  return (
    APPOINTMENT_STATUSES.find((status) => status === (word || 'pending')) ??
    refuseRow(`The status must be one of: ${APPOINTMENT_STATUSES.join(', ')}.`)
  )
}

/** In the order of their days, and within a day as they were booked: the earlier booking gets the seat. */
export async function readBookings(job: TableImport) {
  const readForm = formReader(job, [
    ...['status', 'consultation_fee_paid'],
    ...['payment_id', 'payment_order_id', 'payment_signature'],
  ])
  const bookings = await job.readRows((row) => {
    const cell = (heading: string) => job.cell(row, heading)
    const { form, amount } = readForm(row)
    const [status, paymentId] = [readStatus(cell('status')), cell('payment_id') || null]
    const paid = readBoolean('consultation_fee_paid', cell('consultation_fee_paid')) ?? !!paymentId
    if (paymentId && !paid)
      job.note('It is not marked as paid, so its payment id is left out.', row)
    const fee = paid && {
      paymentId,
      paymentOrderId: cell('payment_order_id') || null,
      paymentSignature: cell('payment_signature') || null,
      consultationFeeAmount: amount,
      feeUnchecked: true,
    }
    // A serial number starts again in another sheet or file.
    const id = /^\d+$/.test(cell('id')) ? [cell('id'), identityOf(form), form.date] : cell('id')
    return {
      row,
      mark: markOf(
        'appointments',
        id || [
          identityOf(form),
          form.date,
          form.time,
          form.service,
          paymentId,
          cell('created_at') && form.createdAt,
        ],
      ),
      visit: { ...form, status, consultationFeePaid: paid, ...fee },
    }
  })
  return bookings.sort(
    ({ visit: a }, { visit: b }) =>
      a.date.localeCompare(b.date) || a.createdAt.getTime() - b.createdAt.getTime(),
  )
}

export type Booking = Awaited<ReturnType<typeof readBookings>>[number]
