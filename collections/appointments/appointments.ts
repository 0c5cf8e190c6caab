import type { CollectionConfig, Field, FieldAccess } from 'payload'
import { UNTOLD } from '@/domain/appointments/untold'
import { APPOINTMENT_STATUSES } from '@/domain/appointments/appointment'
import { METHOD_LABELS } from '@/domain/money/desk-payment'
import { slotEnd } from '@/domain/appointments/visit-state'
import type { Appointment } from '@/payload-types'
import { admins, cashiers, deskStaff, editableBy, serverSet } from '@collections/access'
import { afterVisitFields, comeAgainEndpoint } from './after-visit'
import { appointmentHooks } from './hooks'
import { appointmentEndpoints } from '@collections/desk-endpoints'
import {
  actionsColumn,
  createdAtField,
  feeStateOptions,
  listTools,
  paiseField,
  panel,
  internal,
} from '@collections/fields'
import { feeRequestFields } from './fee-request-fields'
import { originField } from './origin-field'
import { patientFields } from './patient-fields'
import { courseFields, overriddenField, soldWithFields } from './visit-fields'

const paidOnline = (appointment: Partial<Appointment>) =>
  !!appointment.paymentId || !!appointment.feeUnchecked
const saved = (appointment: Partial<Appointment>) => !!appointment.reference
const hasEnded = ({ date = '', time = '', minutes }: Partial<Appointment>) =>
  slotEnd({ date, time, minutes }) <= new Date()

const byCashiers = { create: cashiers, update: cashiers }

/** A method sent with no new amount voids the last payment. */
const mayWriteMethod: FieldAccess<Appointment> = ({ req, data, doc }) =>
  admins({ req }) ||
  (cashiers({ req }) &&
    typeof data?.amountAtCentre === 'number' &&
    data.amountAtCentre !== doc?.amountAtCentre)

const sidebar: Field[] = [
  {
    name: 'status',
    type: 'select',
    required: true,
    defaultValue: 'confirmed',
    options: APPOINTMENT_STATUSES.map((value) => ({
      value,
      label: value.charAt(0).toUpperCase() + value.slice(1),
    })),
    admin: {
      position: 'sidebar',
      isClearable: false,
      components: { Cell: '@/admin/appointments/appointment-extras#VisitStatusCell' },
    },
  },
  {
    name: 'pendingReason',
    label: 'Has no seat because',
    type: 'text',
    access: serverSet,
    admin: {
      position: 'sidebar',
      condition: ({ status }: Partial<Appointment>) => status === 'pending',
    },
  },
  {
    name: 'feeChoice',
    label: 'The online fee',
    type: 'radio',
    virtual: true,
    access: byCashiers,
    options: [
      { value: 'refund', label: 'Refund it' },
      { value: 'keep', label: 'Keep it' },
    ],
    admin: {
      position: 'sidebar',
      readOnly: false,
      disableListColumn: true,
      condition: ({ status, consultationFeePaid, feeUnchecked }: Partial<Appointment>) =>
        status === 'cancelled' && !!consultationFeePaid && !feeUnchecked,
    },
  },
  {
    name: 'overbook',
    type: 'checkbox',
    virtual: true,
    admin: {
      position: 'sidebar',
      readOnly: false,
      disableListColumn: true,
      description: 'Book this time although it is full, closed or blocked.',
    },
  },
  {
    name: 'backdate',
    label: 'The visit was at this past time',
    type: 'checkbox',
    virtual: true,
    admin: {
      position: 'sidebar',
      readOnly: false,
      disableListColumn: true,
      condition: (appointment: Partial<Appointment>) => saved(appointment) && hasEnded(appointment),
    },
  },
  {
    name: 'reference',
    type: 'text',
    unique: true,
    access: serverSet,
    admin: { position: 'sidebar', condition: saved },
  },
  {
    name: 'source',
    label: 'Booked',
    type: 'select',
    options: [
      { value: 'online', label: 'Online' },
      { value: 'desk', label: 'At the desk or by phone' },
    ],
    access: serverSet,
    admin: { position: 'sidebar', condition: saved },
  },
  {
    name: 'imported',
    label: 'From the earlier site',
    type: 'checkbox',
    access: serverSet,
    admin: { position: 'sidebar', condition: ({ imported }: Partial<Appointment>) => !!imported },
  },
]

const payment: Field = {
  type: 'collapsible',
  label: 'Online payment',
  admin: { condition: paidOnline },
  fields: [
    {
      type: 'row',
      fields: [
        paiseField({ name: 'consultationFeeAmount', label: 'Amount', access: serverSet }),
        {
          name: 'feeState',
          label: 'Fee',
          type: 'select',
          options: feeStateOptions,
          access: serverSet,
        },
      ],
    },
    {
      type: 'row',
      fields: [
        { name: 'paymentId', label: 'Payment id', type: 'text', index: true, access: serverSet },
        { name: 'paymentOrderId', label: 'Order id', type: 'text', access: serverSet },
      ],
    },
    {
      name: 'feeUnchecked',
      label: 'Paid on the earlier site, and not checked with Razorpay',
      type: 'checkbox',
      access: serverSet,
      admin: {
        condition: ({ feeUnchecked }: Partial<Appointment>) => !!feeUnchecked,
        description: 'It cannot be refunded from here, and no bill or report counts it.',
      },
    },
    { name: 'consultationFeePaid', type: 'checkbox', defaultValue: false, ...internal },
    { name: 'paymentSignature', type: 'text', ...internal },
    { name: 'checkout', type: 'relationship', relationTo: 'checkouts', maxDepth: 0, ...internal },
  ],
}

/**
 * A copy of the sum of its desk payments, and of the last one's method. The form leaves them out,
 * or saving it would write back an old sum.
 */
const deskTotal: Field[] = [
  paiseField({
    name: 'amountAtCentre',
    label: 'Paid at the centre',
    access: byCashiers,
    admin: { disabled: true },
  }),
  {
    name: 'methodAtCentre',
    type: 'select',
    options: Object.entries(METHOD_LABELS).map(([value, label]) => ({ value, label })),
    access: { create: cashiers, update: mayWriteMethod },
    admin: { disabled: true },
  },
]

/** Without it nothing is checked. So the admin's form starts with '', which a REST call is not given. */
const alertSeen: Field = {
  name: 'alertSeen',
  type: 'textarea',
  virtual: true,
  defaultValue: ({ req }) => (req.payloadAPI === 'local' ? '' : undefined),
  admin: internal.admin,
}

/** The desk's buttons send 'now', so that the time is the server's. */
const stampField = (name: string): Field => ({
  name,
  type: 'date',
  admin: { hidden: true },
  hooks: {
    beforeValidate: [
      ({ value }: { value?: unknown }) => (value === 'now' ? new Date().toISOString() : value),
    ],
  },
})

export const appointments: CollectionConfig = {
  slug: 'appointments',
  defaultSort: ['-date', 'time'],
  admin: {
    group: 'Front desk',
    useAsTitle: 'fullName',
    defaultColumns: ['fullName', 'date', 'time', 'status', 'service', 'phone', 'notes', 'actions'],
    listSearchableFields: ['searchKeys'],
    components: listTools('No appointment requests yet.'),
    hideAPIURL: true,
  },
  access: { ...editableBy(deskStaff), delete: admins },
  // Payload runs a bulk change as one transaction, and reports success for what it rolled back.
  disableBulkEdit: true,
  disableBulkDelete: true,
  disableDuplicate: true,
  // The revision guards against lost edits, including the patient's own, which a lock would not.
  lockDocuments: false,
  indexes: [
    { fields: ['status', 'date'] },
    { fields: ['patient', 'date'] },
    { fields: ['phone', 'date'] },
  ],
  hooks: appointmentHooks,
  endpoints: [...appointmentEndpoints, comeAgainEndpoint],
  fields: [
    ...patientFields(true),
    alertSeen,
    ...deskTotal,
    payment,
    ...sidebar,
    originField,
    ...feeRequestFields,
    panel('screeningPanel', '@/admin/screening/screening-panels#AppointmentScreening'),
    panel('coursePanel', '@/admin/courses/course-panels#AppointmentCourse'),
    ...afterVisitFields,
    panel('patientPanel', '@/admin/appointments/appointment-extras#PatientPanel'),
    actionsColumn('@/admin/appointments/appointment-extras#AppointmentActionsCell'),
    createdAtField('Booked at'),
    { name: 'revision', type: 'number', admin: internal.admin },
    { name: 'token', type: 'text', unique: true, ...internal },
    { name: 'conversionSentAt', type: 'date', ...internal },
    { name: 'remindAt', type: 'date', index: true, ...internal },
    // Staff ticked Overbook for this time; and the time was not one of the day's slots even then.
    { name: 'overbooked', type: 'checkbox', ...internal },
    { name: 'outsideHours', type: 'checkbox', ...internal },
    // What an overbooked visit outside the hours depends on: see `visitState`.
    { name: 'nearestSlot', type: 'text', ...internal },
    { name: 'duringClosure', type: 'checkbox', ...internal },
    overriddenField,
    ...soldWithFields,
    ...courseFields,
    { name: 'closedByClinic', type: 'checkbox', index: true, ...internal },
    { name: 'toldOfClosure', type: 'checkbox', ...internal },
    // A copy of the patient's consent; and, when staff save, that they have just taken it.
    { name: 'byWhatsApp', type: 'checkbox', ...internal },
    {
      name: 'whatsapp',
      type: 'checkbox',
      virtual: true,
      admin: { ...internal.admin, disabled: true },
    },
    { name: 'needsNewLink', type: 'checkbox', ...internal },
    { name: 'untold', type: 'select', options: Object.keys(UNTOLD), index: true, ...internal },
    { name: 'seenAs', type: 'text', virtual: true, admin: { ...internal.admin, disabled: true } },
    { name: 'refundedAmount', type: 'number', ...internal },
    {
      name: 'searchKeys',
      label: 'name, phone, reference or payment id',
      type: 'text',
      hasMany: true,
      ...internal,
    },
    stampField('reconfirmedAt'),
    stampField('arrivedAt'),
  ],
}
