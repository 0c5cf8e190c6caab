import type { Access, CollectionConfig, Field, FieldHook, PayloadRequest } from 'payload'
import { clinicClock, isDay } from '@/domain/clinic-time'
import { emailField, INVALID_EMAIL, nameField } from '@/domain/fields'
import { ageOn } from '@/domain/patients/age'
import { SEXES } from '@/domain/schedule/practitioner'
import { cleanParagraphs } from '@/domain/typed-text'
import type { Patient } from '@/payload-types'
import { depsFor } from '@/server/deps'
import { admins, deskStaff, editableBy, serverSet } from '@collections/access'
import {
  cleanedText,
  createdAtField,
  dayField,
  panel,
  phoneField,
  searchKeysField,
  wholeNumberField,
  wordOptions,
} from '@collections/fields'
import { audited } from '@collections/staff/audit-hooks'
import { patientEndpoints } from './patient-endpoints'
import { keepAge, keepLookups, refuseIfSeen, refuseIfStale } from './patient-hooks'

const unlisted = { disableListColumn: true, disableListFilter: true }
const internal = { access: serverSet, admin: { hidden: true, ...unlisted } }

const nameOfPatient = (index?: boolean) =>
  cleanedText(
    { name: 'fullName', label: 'Name', required: true, index },
    (typed) => nameField.safeParse(typed).data,
    'Name must be at least 2 characters, and 200 at most, and contain a letter',
  )
const emailOfPatient = (index?: boolean) =>
  cleanedText(
    { name: 'email', label: 'Email', index },
    (typed) => emailField.safeParse(typed).data,
    INVALID_EMAIL,
  )

const currentAge: FieldHook<Patient, number | null, Patient> = ({ siblingData, req }) =>
  ageOn(clinicClock(depsFor(req.payload).now()).date, siblingData)

const tidy: FieldHook = ({ value }: { value?: unknown }) =>
  typeof value === 'string' ? cleanParagraphs(value) || null : value

const birth: Field[] = [
  {
    ...wholeNumberField(
      {
        name: 'age',
        label: 'Age',
        admin: {
          ...unlisted,
          readOnly: false,
          condition: ({ birthDate }: Partial<Patient>) => !birthDate,
        },
      },
      'years',
      [0, 120],
    ),
    virtual: true,
    hooks: { afterRead: [currentAge] },
  },
  Object.assign(dayField({ name: 'birthDate', label: 'Date of birth', index: true }), {
    validate: (value: string | null | undefined, { req }: { req: PayloadRequest }) =>
      !value ||
      (isDay(value) && value >= '1900' && value <= clinicClock(depsFor(req.payload).now()).date) ||
      'Enter a date of birth that has passed, as YYYY-MM-DD',
  }),
]

const details: Field[] = [
  nameOfPatient(true),
  phoneField({ name: 'phone', label: 'Phone', required: true, index: true }),
  emailOfPatient(true),
  {
    name: 'alert',
    type: 'textarea',
    maxLength: 1000,
    hooks: { beforeValidate: [tidy] },
    admin: {
      rows: 2,
      description: 'Shown in red to everyone at the desk, and confirmed at each booking.',
      components: { Cell: '@/admin/patients/alert-cells#PatientAlertCell' },
    },
  },
  { name: 'sex', label: 'Woman or man', type: 'select', options: wordOptions([...SEXES, 'other']) },
  ...birth,
  {
    name: 'heardFrom',
    label: 'How they heard of the clinic',
    type: 'select',
    options: [
      { value: 'word-of-mouth', label: 'Family or a friend' },
      { value: 'google', label: 'Google' },
      { value: 'social', label: 'Instagram, Facebook or YouTube' },
      { value: 'doctor', label: 'Another doctor' },
      { value: 'passing-by', label: 'Passing by' },
      { value: 'other', label: 'Some other way' },
    ],
  },
  {
    name: 'otherDetails',
    label: 'Other details',
    type: 'textarea',
    hooks: { beforeValidate: [tidy] },
    admin: {
      ...unlisted,
      description: 'From an imported register. Everyone at the desk sees them.',
      // Not for an empty text, or the field would vanish as its last letter is deleted.
      condition: ({ otherDetails }: Partial<Patient>) => typeof otherDetails === 'string',
    },
  },
]

const inSidebar = (field: Field) =>
  Object.assign(field, { admin: { ...field.admin, position: 'sidebar' } })

const unlessErased: Access = (args) => deskStaff(args) && { erasedAt: { exists: false } }

export const patients: CollectionConfig = {
  slug: 'patients',
  labels: { singular: 'Patient', plural: 'Patients' },
  defaultSort: '-number',
  admin: {
    group: 'Front desk',
    useAsTitle: 'fullName',
    defaultColumns: ['fullName', 'number', 'phone', 'alert'],
    listSearchableFields: ['searchKeys'],
  },
  access: { ...editableBy(deskStaff), update: unlessErased, delete: admins },
  // Payload runs a bulk change as one transaction, and reports success for what it rolled back.
  disableBulkEdit: true,
  disableBulkDelete: true,
  disableDuplicate: true,
  // A lock would cover the page, alert and all, for everyone else.
  lockDocuments: false,
  hooks: {
    ...audited,
    beforeChange: [refuseIfStale, keepLookups, keepAge],
    beforeDelete: [refuseIfSeen],
  },
  endpoints: patientEndpoints,
  fields: [
    panel('summary', '@/admin/patients/patient-page#PatientSummary'),
    ...details.map(inSidebar),
    panel('courses', '@/admin/courses/course-panels#PatientCourses'),
    panel('bills', '@/admin/bills/bill-lists#PatientBills'),
    panel('screenings', '@/admin/screening/screening-panels#PatientScreenings'),
    panel('visitNotes', '@/admin/notes/note-panels#PatientNotesField'),
    panel('history', '@/admin/patients/patient-page#PatientHistory'),
    {
      name: 'aliases',
      label: 'Also booked as',
      type: 'array',
      labels: { singular: 'Name', plural: 'Names' },
      admin: {
        ...unlisted,
        condition: ({ aliases }: Partial<Patient>) => !!aliases?.length,
        description: 'A booking under one of these comes to this record.',
      },
      fields: [
        {
          type: 'row',
          fields: [
            nameOfPatient(),
            phoneField({ name: 'phone', label: 'Phone', required: true }),
            emailOfPatient(),
          ],
        },
        { name: 'number', type: 'number', admin: internal.admin },
      ],
    },
    {
      name: 'number',
      label: 'No.',
      type: 'number',
      unique: true,
      access: serverSet,
      // The summary shows it.
      admin: { condition: () => false },
    },
    { name: 'birthYear', type: 'number', ...internal },
    // Staff have said that these likely doubles are other people.
    {
      name: 'distinctFrom',
      type: 'relationship',
      relationTo: 'patients',
      hasMany: true,
      maxDepth: 0,
      admin: internal.admin,
    },
    // A booking made it, and nobody has edited it since.
    { name: 'onlyFromBooking', type: 'checkbox', ...internal },
    // What a register has brought, as hashes: see `joinEntry`.
    { name: 'importedFacts', type: 'text', hasMany: true, ...internal },
    // Erased on request, and left only for the records that must be kept.
    { name: 'erasedAt', type: 'date', ...internal },
    // Set while clinical records are among those: the owner's period runs from this day.
    { name: 'lastClinicalOn', type: 'text', index: true, ...internal },
    { name: 'identities', type: 'text', hasMany: true, unique: true, ...internal },
    searchKeysField('name, phone or number'),
    createdAtField('First booked'),
  ],
}
