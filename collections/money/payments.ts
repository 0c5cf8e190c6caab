import { ObjectId } from 'mongodb'
import type {
  CollectionAfterChangeHook,
  CollectionBeforeChangeHook,
  CollectionConfig,
  NumberField,
} from 'payload'
import * as z from 'zod/mini'
import { ALREADY_RECORDED, MAX_DESK_PAISE, METHOD_LABELS } from '@/domain/money/desk-payment'
import { formatPaise } from '@/domain/money/paise'
import { refusals } from '@/domain/refusals'
import type { Payment } from '@/payload-types'
import { sessionOf } from '@/server/db/session-of'
import { inTransaction } from '@/server/db/transaction'
import { depsFor } from '@/server/deps'
import {
  countsFee,
  followPayment,
  keepAdvance,
  serverFieldsOf,
  voidPayment,
} from '@/server/money/desk-payments'
import { cashiers, readOnlyFor, serverSet } from '@collections/access'
import { deskEndpoint, idField } from '@collections/desk-endpoints'
import { parseOrRefuse, refuse, showRefusal } from '@collections/errors'
import { createdAtField, dayField, RUPEES } from '@collections/fields'
import { actorOf } from '@collections/staff/audit-hooks'
import { reportEndpoints } from './report-endpoints'

const setServerFields: CollectionBeforeChangeHook<Payment> = async ({ data, req }) => {
  const [deps, session] = [depsFor(req.payload), await sessionOf(req)]
  const { requestId } = data
  if (requestId && (await deps.db.payments.findOne({ requestId }, { session })))
    throw refuse('CONFLICT', ALREADY_RECORDED)

  const idOf = (name: 'appointment' | 'bill') =>
    data[name] ? new ObjectId(parseOrRefuse(idField(name), data[name])) : null
  const named = { ...data, appointment: idOf('appointment'), bill: idOf('bill') }
  const fields = await serverFieldsOf(deps, session, named, actorOf(req)).catch(showRefusal)
  if (data.feeUnpaid && (await countsFee(deps, session, fields)))
    showRefusal(refusals.feeJustPaid())
  return {
    ...{ ...data, ...fields, requestId: requestId || undefined, takenBy: req.user?.id },
    ...{ appointment: fields.appointment?.toHexString(), bill: fields.bill?.toHexString() },
  }
}

const updateTotal: CollectionAfterChangeHook<Payment> = async ({ doc, req }) => {
  const [deps, session] = [depsFor(req.payload), await sessionOf(req)]
  const payment = await deps.db.payments.findOne({ _id: new ObjectId(doc.id) }, { session })
  if (payment) await followPayment(deps, session, actorOf(req), payment).catch(showRefusal)
}

const NO_REASON = 'Say why it is voided.'
const voiding = z.object({
  id: idField('payment'),
  reason: z.string(NO_REASON).check(z.trim(), z.minLength(1, NO_REASON), z.maxLength(200)),
})

const amount: NumberField = {
  name: 'amountPaise',
  label: 'Amount',
  type: 'number',
  required: true,
  validate: (value: number | null | undefined) =>
    (!!value && Number.isInteger(value) && Math.abs(value) <= MAX_DESK_PAISE) ||
    `Enter an amount above ₹0, and up to ${formatPaise(MAX_DESK_PAISE)}`,
  admin: {
    description: 'Below zero for money handed back.',
    components: { ...RUPEES, Cell: '@/admin/money/payment-cells#AmountCell' },
  },
}

const hidden = { hidden: true, disableListColumn: true, disableListFilter: true }

export const payments: CollectionConfig = {
  slug: 'payments',
  labels: { singular: 'Desk payment', plural: 'Desk payments' },
  defaultSort: '-createdAt',
  admin: {
    group: 'Money',
    useAsTitle: 'reference',
    defaultColumns: [
      'receivedOn',
      'amountPaise',
      'method',
      'appointment',
      'takerName',
      'voidReason',
    ],
    description:
      'Money taken or handed back at the desk. Record it, or void a mistake, from its visit or its bill.',
    hideAPIURL: true,
  },
  access: {
    ...readOnlyFor(cashiers),
    // Payload asks without `data` whether to show Create New. Its form lists visits by name alone,
    // so staff could not tell a patient's visits apart.
    create: ({ req, data }) => !!data && cashiers({ req }),
  },
  disableDuplicate: true,
  lockDocuments: false,
  hooks: { beforeChange: [setServerFields], afterChange: [updateTotal] },
  endpoints: [
    ...reportEndpoints,
    deskEndpoint('post', '/void', voiding, (deps, actor, { id, reason }) =>
      inTransaction(deps.db, (session) =>
        voidPayment(deps, session, actor, new ObjectId(id), reason),
      ),
    ),
    deskEndpoint(
      'post',
      '/keep',
      z.object({ appointment: idField('appointment') }),
      (deps, actor, { appointment }) => keepAdvance(deps, actor, new ObjectId(appointment)),
      cashiers,
    ),
  ],
  fields: [
    {
      name: 'appointment',
      label: 'Visit',
      type: 'relationship',
      relationTo: 'appointments',
      maxDepth: 0,
      index: true,
      admin: { allowCreate: false, components: { Cell: '@/admin/money/payment-cells#VisitCell' } },
    },
    {
      name: 'bill',
      type: 'relationship',
      relationTo: 'bills',
      maxDepth: 0,
      index: true,
      admin: { allowCreate: false, condition: ({ bill }: Partial<Payment>) => !!bill },
    },
    {
      type: 'row',
      fields: [
        amount,
        {
          name: 'method',
          type: 'select',
          required: true,
          options: Object.entries(METHOD_LABELS).map(([value, label]) => ({ value, label })),
        },
      ],
    },
    {
      type: 'row',
      admin: { condition: ({ receivedOn }: Partial<Payment>) => !!receivedOn },
      fields: [
        dayField({ name: 'receivedOn', label: 'Day', index: true, access: serverSet }),
        { name: 'takerName', label: 'Taken by', type: 'text', access: serverSet },
        { name: 'reference', label: 'Reference', type: 'text', access: serverSet },
      ],
    },
    {
      name: 'voidReason',
      label: 'Voided because',
      type: 'text',
      access: serverSet,
      admin: { condition: ({ voidedAt }: Partial<Payment>) => !!voidedAt },
    },
    { name: 'voidedAt', type: 'date', access: serverSet, admin: hidden },
    {
      name: 'takenBy',
      type: 'relationship',
      relationTo: 'users',
      maxDepth: 0,
      access: serverSet,
      admin: hidden,
    },
    // Its visit was cancelled or deleted, and staff have yet to hand the money back or keep it.
    { name: 'undecided', type: 'checkbox', index: true, access: serverSet, admin: hidden },
    // The caller's own key, so that a repeat after a lost reply is not recorded twice.
    // The form showed the online fee as unpaid. If it has come since, the payment is refused.
    { name: 'feeUnpaid', type: 'checkbox', virtual: true, admin: hidden },
    { name: 'requestId', type: 'text', unique: true, maxLength: 100, admin: hidden },
    createdAtField('Recorded'),
  ],
}
