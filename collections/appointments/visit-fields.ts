import type { Field, FieldHook } from 'payload'
import { USUAL_MINUTES } from '@/domain/catalogue/service'
import { CONFLICTS } from '@/domain/schedule/conflicts'
import { PREFERENCE, preferenceOf } from '@/domain/schedule/preference'
import type { Appointment } from '@/payload-types'
import { minutesField, internal, unlisted } from '@collections/fields'
import { carriedOver } from './next-visit'

// What release 0.1.0 stored has neither field.
const usualLength: FieldHook<Appointment, number | null> = ({ value }) => value ?? USUAL_MINUTES
const fromTheTick: FieldHook<Appointment, string | null, Appointment> = ({ siblingData }) =>
  preferenceOf(siblingData)

/** How long, and with whom. */
export const visitFields: Field = {
  type: 'row',
  fields: [
    {
      ...minutesField({
        name: 'minutes',
        label: 'Minutes',
        admin: { placeholder: 'As the service' },
      }),
      hooks: { afterRead: [usualLength] },
    },
    {
      name: 'practitioner',
      label: 'Practitioner',
      type: 'relationship',
      relationTo: 'practitioners',
      maxDepth: 0,
      index: true,
      defaultValue: carriedOver('practitioner'),
      admin: {
        components: { Field: '@/admin/appointments/practitioner-fields#PractitionerField' },
      },
    },
    {
      name: 'askedFor',
      label: 'Asked for',
      type: 'text',
      defaultValue: carriedOver('askedFor'),
      hooks: { afterRead: [fromTheTick] },
      validate: (value: string | null | undefined) =>
        !value || PREFERENCE.test(value) || 'Give woman, man or a practitioner’s id',
      admin: {
        disableListColumn: true,
        disableListFilter: true,
        components: { Field: '@/admin/appointments/practitioner-fields#AskedForField' },
      },
    },
  ],
}

/** Copied from the service and the settings as they were at booking. */
export const soldWithFields: Field[] = [
  { name: 'pricePaise', type: 'number', ...internal },
  { name: 'cleaningMinutes', type: 'number', ...internal },
  { name: 'freeChangeHours', type: 'number', ...internal },
]

/** The form leaves the course out. The numbers are copies, which `recount` renews with each change. */
export const courseFields: Field[] = [
  {
    name: 'course',
    type: 'relationship',
    relationTo: 'courses',
    maxDepth: 0,
    index: true,
    admin: { disabled: true, ...unlisted },
  },
  { name: 'courseVisit', type: 'number', ...internal },
  { name: 'courseVisits', type: 'number', ...internal },
]

/** What stood against the visit when staff overbooked it, and so needs no more attention. */
export const overriddenField: Field = {
  name: 'overridden',
  type: 'select',
  hasMany: true,
  options: [...CONFLICTS],
  ...internal,
}
