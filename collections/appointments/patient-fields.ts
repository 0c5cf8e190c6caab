import type { Field, PayloadRequest } from 'payload'
import { clinicClock, isDay } from '@/domain/clinic-time'
import { emailField, INVALID_EMAIL, MAX_LENGTH, nameField } from '@/domain/fields'
import { depsFor } from '@/server/deps'
import { cleanedText, dayField, panel, phoneField, timeOfDayField } from '@collections/fields'
import { carriedOver } from './next-visit'
import { visitFields } from './visit-fields'

const clock = (req: PayloadRequest) => clinicClock(depsFor(req.payload).now())

/** The diary's New appointment opens the form with ?date=. */
const dateAskedFor = (req: PayloadRequest) =>
  typeof req.query.date === 'string' && isDay(req.query.date) ? req.query.date : clock(req).date

/** This hour suits a walk-in, and no other day. */
const thisHour = (req: PayloadRequest) =>
  dateAskedFor(req) === clock(req).date ? `${clock(req).time.slice(0, 2)}:00` : undefined

const patientLink: Field = {
  name: 'patient',
  type: 'relationship',
  relationTo: 'patients',
  maxDepth: 0,
  defaultValue: carriedOver('patient'),
  admin: {
    disableListFilter: true,
    components: { Field: '@/admin/patients/patient-field#PatientField' },
  },
}

const earlierNotes = panel('earlierNotes', '@/admin/appointments/earlier-notes#EarlierNotes')

/** Who is coming, when and for what: on an appointment's form, and read-only on an abandoned payment. */
export function patientFields(editable: boolean): Field[] {
  const whenEditable = <Options>(options: Options) => (editable ? options : {})
  return [
    {
      ...cleanedText(
        { name: 'fullName', label: 'Name', required: true },
        (typed) => nameField.safeParse(typed).data,
        'Name must be at least 2 characters, and 200 at most, and contain a letter',
      ),
      admin: { components: { Cell: '@/admin/patients/alert-cells#TypedNameCell' } },
      ...whenEditable({
        defaultValue: carriedOver('fullName'),
        admin: { components: { Cell: '@/admin/patients/alert-cells#VisitNameCell' } },
      }),
    },
    {
      type: 'row',
      fields: [
        {
          ...phoneField({ name: 'phone', label: 'Phone', required: true, index: true }),
          ...whenEditable({ defaultValue: carriedOver('phone') }),
        },
        {
          ...cleanedText(
            { name: 'email', label: 'Email', index: true },
            (typed) => emailField.safeParse(typed).data,
            INVALID_EMAIL,
          ),
          ...whenEditable({ defaultValue: carriedOver('email') }),
        },
      ],
    },
    ...(editable ? [patientLink, earlierNotes] : []),
    {
      type: 'row',
      fields: [
        {
          name: 'service',
          type: 'text',
          required: true,
          maxLength: MAX_LENGTH.name,
          ...whenEditable({
            defaultValue: carriedOver('service', () => 'Not decided Yet'),
            admin: {
              components: {
                Field: '@/admin/appointments/service-field#ServiceField',
              },
            },
          }),
        },
        {
          ...dayField({ name: 'date', label: 'Date', required: true }),
          ...whenEditable({
            defaultValue: carriedOver('date', dateAskedFor),
          }),
        },
      ],
    },
    ...(editable ? [visitFields] : []),
    {
      ...timeOfDayField({ name: 'time', required: true }),
      ...whenEditable({
        defaultValue: carriedOver('time', thisHour),
        admin: { components: { Field: '@/admin/appointments/time-field#TimeField' } },
      }),
    },
    {
      name: 'notes',
      type: 'textarea',
      maxLength: MAX_LENGTH.notes,
      admin: { components: { Cell: '@/admin/cells#NotesCell' } },
    },
    {
      name: 'womanPractitioner',
      label: 'Asked for a woman practitioner',
      type: 'checkbox',
      ...whenEditable({
        defaultValue: carriedOver('womanPractitioner'),
        admin: {
          components: { Field: '@/admin/appointments/practitioner-fields#WomanPractitionerField' },
        },
      }),
    },
  ]
}
