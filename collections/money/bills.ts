import type { CollectionConfig, Field } from 'payload'
import { cashiers, nobody, readOnlyFor } from '@collections/access'
import {
  createdAtField,
  dayField,
  paiseField,
  searchKeysField,
  unlisted,
} from '@collections/fields'
import { billEndpoints } from './bill-endpoints'

const hidden = { hidden: true, ...unlisted }
const link = { type: 'relationship', maxDepth: 0, admin: hidden } as const

const lines: Field = {
  name: 'lines',
  type: 'array',
  required: true,
  admin: hidden,
  fields: [
    { name: 'service', type: 'relationship', relationTo: 'services', maxDepth: 0, index: true },
    { name: 'label', type: 'text', required: true },
    { name: 'quantity', type: 'number', required: true },
    { name: 'unitPaise', type: 'number', required: true },
    { name: 'withSteam', type: 'checkbox' },
    { name: 'amountPaise', type: 'number', required: true },
  ],
}

/** Copies, which `refreshBalance` renews in the transaction of each change. */
const balance: Field[] = [
  paiseField({ name: 'feePaise', label: 'Paid online', required: true }),
  paiseField({ name: 'deskPaise', label: 'Paid at the desk', required: true }),
  {
    name: 'balancePaise',
    label: 'Balance',
    type: 'number',
    required: true,
    index: true,
    admin: { components: { Cell: '@/admin/bills/bill-lists#BalanceCell' } },
  },
]

export const bills: CollectionConfig = {
  slug: 'bills',
  defaultSort: '-createdAt',
  admin: {
    // The desk's Dues tab leads here, once there is a bill.
    group: false,
    useAsTitle: 'number',
    defaultColumns: ['number', 'issuedOn', 'patientName', 'totalPaise', 'balancePaise'],
    listSearchableFields: ['searchKeys'],
    description: 'To issue one, press Bill on a visit, or New bill on a patient’s page.',
    components: { views: { edit: { root: { Component: '@/admin/bills/bill-page#BillPage' } } } },
  },
  // Payload writes no bill. `POST /api/bills` is one of the endpoints.
  access: readOnlyFor(cashiers),
  disableDuplicate: true,
  disableBulkEdit: true,
  disableBulkDelete: true,
  lockDocuments: false,
  endpoints: billEndpoints,
  fields: [
    { name: 'number', type: 'text', required: true, unique: true },
    dayField({ name: 'issuedOn', label: 'Date', required: true, index: true }),
    { name: 'patient', relationTo: 'patients', required: true, index: true, ...link },
    { name: 'patientName', label: 'Patient', type: 'text', required: true },
    { name: 'patientNumber', label: 'Patient’s number', type: 'number', required: true },
    { name: 'appointment', relationTo: 'appointments', index: true, ...link },
    { name: 'course', relationTo: 'courses', index: true, ...link },
    { name: 'supplier', type: 'json', admin: hidden },
    lines,
    paiseField({ name: 'discountPaise', label: 'Discount', required: true }),
    { name: 'discountReason', label: 'Reason for the discount', type: 'text' },
    paiseField({ name: 'totalPaise', label: 'Total', required: true }),
    ...balance,
    { name: 'voidedAt', type: 'date', admin: hidden },
    { name: 'voidReason', label: 'Voided because', type: 'text' },
    { name: 'replaces', relationTo: 'bills', ...link },
    { name: 'replacedBy', relationTo: 'bills', ...link },
    // Its visit was cancelled, and staff have yet to void it or let it stand.
    { name: 'undecided', type: 'checkbox', index: true, admin: hidden },
    // The caller's own key, so that a repeat after a lost reply makes no second bill.
    { name: 'requestId', type: 'text', unique: true, admin: hidden },
    // The secret of its private link, while it has one.
    { name: 'token', type: 'text', index: true, access: { read: nobody }, admin: hidden },
    searchKeysField('name or number'),
    createdAtField('Issued'),
  ],
}
