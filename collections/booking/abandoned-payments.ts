import type { CollectionConfig, Field } from 'payload'
import { ABANDONMENT_LABELS } from '@/content/abandonment-labels'
import { admins, editableBy, nobody, serverSet } from '@collections/access'
import { audited } from '@collections/staff/audit-hooks'
import { exportEndpoint } from '@collections/desk-endpoints'
import {
  actionsColumn,
  createdAtField,
  listTools,
  paiseField,
  searchKeysField,
} from '@collections/fields'
import { patientFields } from '@collections/appointments/patient-fields'

function setByServer(field: Field): Field {
  if (field.type === 'row') return { ...field, fields: field.fields.map(setByServer) }
  return 'name' in field && field.type !== 'ui' && field.type !== 'join'
    ? { ...field, access: serverSet }
    : field
}

const recorded: Field[] = [
  ...patientFields(false),
  {
    name: 'abandonmentReason',
    label: 'Reason',
    type: 'select',
    required: true,
    options: Object.entries(ABANDONMENT_LABELS).map(([value, label]) => ({ value, label })),
    admin: { position: 'sidebar' },
  },
  {
    name: 'paymentFailed',
    label: 'A payment attempt failed',
    type: 'checkbox',
    admin: { position: 'sidebar' },
  },
  {
    name: 'followUp',
    label: 'Allowed a follow-up',
    type: 'checkbox',
    admin: { position: 'sidebar' },
  },
  {
    name: 'recovered',
    label: 'Paid later',
    type: 'checkbox',
    admin: { position: 'sidebar' },
  },
  { name: 'recoveredAt', type: 'date', admin: { hidden: true } },
  paiseField({ name: 'consultationFeeAmount', label: 'Fee' }),
  { name: 'paymentStatus', type: 'text', admin: { hidden: true } },
  {
    name: 'sessionId',
    type: 'text',
    required: true,
    unique: true,
    admin: { hidden: true, disableListColumn: true },
  },
  {
    type: 'row',
    fields: [
      { name: 'ipAddress', label: 'IP address', type: 'text' },
      { name: 'userAgent', label: 'Browser', type: 'text' },
    ],
  },
]

const stillUnpaid = { recovered: { not_equals: true } }

export const abandonedPayments: CollectionConfig = {
  slug: 'abandoned-payments',
  labels: { singular: 'Abandoned payment', plural: 'Abandoned payments' },
  admin: {
    group: 'Front desk',
    useAsTitle: 'fullName',
    defaultColumns: [
      'fullName',
      'phone',
      'abandonmentReason',
      'followUp',
      'service',
      'createdAt',
      'actions',
    ],
    baseFilter: () => stillUnpaid,
    components: listTools('Nobody has left without paying.'),
    hideAPIURL: true,
    listSearchableFields: ['searchKeys'],
    description:
      'People who filled in the form and did not pay. Call only those who allowed a follow-up.',
  },
  access: { ...editableBy(admins), create: nobody },
  lockDocuments: false,
  disableBulkEdit: true,
  endpoints: [exportEndpoint('abandoned-payments', stillUnpaid)],
  hooks: audited,
  fields: [
    ...recorded.map(setByServer),
    searchKeysField('name or phone'),
    createdAtField('When'),
    actionsColumn('@/admin/booking/follow-up-cell#FollowUpCell'),
    {
      name: 'retargeted',
      label: 'Followed up',
      type: 'checkbox',
      defaultValue: false,
      admin: { position: 'sidebar' },
    },
  ],
}
