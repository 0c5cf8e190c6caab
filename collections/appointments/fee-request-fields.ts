import type { Field } from 'payload'
import { deadlineLabel, FEE_DEADLINES } from '@/domain/money/fee-request'
import type { Appointment } from '@/payload-types'
import { cashiers } from '@collections/access'
import { internal, unlisted } from '@collections/fields'

const byCashiers = { create: cashiers, update: cashiers }

/** Staff send one of the first two, and the server sets the rest. */
export const feeRequestFields: Field[] = [
  {
    name: 'askForFee',
    label: 'Ask for the fee',
    type: 'select',
    virtual: true,
    access: byCashiers,
    options: FEE_DEADLINES.map((value) => ({ value, label: deadlineLabel(value) })),
    admin: {
      ...unlisted,
      position: 'sidebar',
      readOnly: false,
      placeholder: 'Do not ask',
      description: 'Puts Pay on the patient’s link. After a deadline the time is freed.',
      // A saved booking has the buttons under its form.
      condition: ({ reference }: Partial<Appointment>) => !reference,
      components: { Field: '@/admin/money/ask-for-fee-field#AskForFeeField' },
    },
  },
  {
    name: 'withdrawFeeRequest',
    type: 'checkbox',
    virtual: true,
    access: byCashiers,
    admin: internal.admin,
  },
  { name: 'askedFee', type: 'number', ...internal },
  { name: 'askedAt', type: 'date', ...internal },
  { name: 'payBy', type: 'date', index: true, ...internal },
  // The sweep cancelled the visit because its fee had not come.
  { name: 'freedAt', type: 'date', ...internal },
  // Only where the fee came later than the booking.
  { name: 'feePaidAt', type: 'date', ...internal },
]
