import type { CollectionConfig, Field } from 'payload'
import { cashiers, readOnlyFor } from '@collections/access'
import { decideEndpoint } from '@collections/desk-endpoints'
import { actionsColumn, createdAtField, feeStateOptions, paiseField } from '@collections/fields'

const admin = { hidden: true, disableListColumn: true, disableListFilter: true }

const progress: Field[] = [
  { name: 'sessionId', type: 'text', required: true, unique: true, hidden: true },
  { name: 'token', type: 'text', required: true, unique: true, hidden: true },
  // These three are dropped when the checkout is paid, or too old to be.
  { name: 'details', type: 'json', admin },
  { name: 'visitor', type: 'json', admin },
  { name: 'origin', type: 'json', admin },
  // The browser tab that pressed Pay last, and what other tabs last sent; dropped with the details.
  { name: 'tab', type: 'text', admin },
  { name: 'otherTabs', type: 'json', admin },
  // The patient gave this form up for another, so a late payment is refunded.
  { name: 'withdrawn', type: 'checkbox', admin },
  // Its appointment exists already, and the patient has pressed Pay for a fee that staff asked for.
  { name: 'awaitsFee', type: 'checkbox', admin },
  { name: 'freeChangeHours', type: 'number', admin },
  { name: 'presses', type: 'number', required: true, admin },
  // The press for which a reason to abandon has been recorded.
  { name: 'abandonedPress', type: 'number', admin },
  { name: 'heldSince', type: 'date', admin },
  { name: 'holdExpiresAt', type: 'date', admin },
  // While this is ahead, one press is creating the order and the others wait for it.
  { name: 'orderingUntil', type: 'date', admin },
  { name: 'attemptUnderWay', type: 'checkbox', admin },
  { name: 'debited', type: 'checkbox', admin },
  // An authorised payment that awaits its capture.
  { name: 'uncaptured', type: 'json', admin },
  // The back-off on a browser's questions to Razorpay, and whether the last got no answer.
  { name: 'lookups', type: 'number', admin },
  { name: 'nextLookupAt', type: 'date', admin },
  { name: 'lookupFailed', type: 'checkbox', admin },
  // When the sweep next asks Razorpay about the orders, and about the refunds.
  { name: 'checkAt', type: 'date', index: true, admin },
  { name: 'refundAt', type: 'date', index: true, admin },
]

export const checkouts: CollectionConfig = {
  slug: 'checkouts',
  labels: { singular: 'Online payment', plural: 'Online payments' },
  admin: {
    group: 'Money',
    defaultColumns: ['createdAt', 'amount', 'appointment', 'payments', 'actions'],
    listSearchableFields: ['payments.paymentId', 'orders.orderId'],
    description: 'Every press of Pay, and where each captured payment stands.',
  },
  access: readOnlyFor(cashiers),
  lockDocuments: false,
  endpoints: [decideEndpoint],
  fields: [
    { name: 'appointment', type: 'relationship', relationTo: 'appointments', maxDepth: 0 },
    {
      type: 'row',
      fields: [
        paiseField({ name: 'amount', label: 'Amount', required: true }),
        { name: 'currency', type: 'text', required: true },
      ],
    },
    {
      name: 'payments',
      type: 'array',
      admin: { components: { Cell: '@/admin/cells#PaymentsCell' } },
      fields: [
        {
          type: 'row',
          fields: [
            { name: 'paymentId', type: 'text', required: true, index: true },
            { name: 'orderId', type: 'text' },
            {
              name: 'state',
              type: 'select',
              required: true,
              index: true,
              options: feeStateOptions,
            },
          ],
        },
        {
          type: 'row',
          fields: [
            paiseField({ name: 'amount', label: 'Amount', required: true }),
            { name: 'currency', type: 'text', required: true },
            { name: 'method', type: 'text' },
            { name: 'recordedAt', type: 'date', required: true, index: true },
          ],
        },
        {
          type: 'row',
          fields: [
            paiseField({ name: 'refundedAmount', label: 'Refunded' }),
            { name: 'refundId', type: 'text' },
            { name: 'refundProblem', type: 'text' },
          ],
        },
        paiseField({
          name: 'surcharge',
          label: 'Of the amount, Razorpay’s charge',
          admin: { condition: (_, { surcharge }: { surcharge?: number }) => !!surcharge },
        }),
        { name: 'refundStuck', type: 'checkbox', admin },
        { name: 'refundRefusals', type: 'number', admin },
        { name: 'repayments', type: 'json', admin },
      ],
    },
    {
      name: 'orders',
      type: 'array',
      fields: [
        {
          type: 'row',
          fields: [
            { name: 'orderId', type: 'text', required: true, index: true },
            { name: 'unpayable', type: 'checkbox', admin },
            paiseField({ name: 'amount', label: 'Amount', required: true }),
          ],
        },
      ],
    },
    createdAtField('Started'),
    actionsColumn('@/admin/money/fee-buttons#LedgerActionsCell'),
    ...progress,
  ],
}
