import type { Field } from 'payload'
import { MAX_LENGTH, nameField } from '@/domain/fields'
import { cleanedText, dayField, phoneField, slotTimeField } from './fields'

/** Who is coming, when and for what: the same on an appointment and on an abandoned payment. */
export const patientFields = (): Field[] => [
  cleanedText(
    { name: 'fullName', label: 'Name', required: true },
    (typed) => nameField.safeParse(typed).data,
    'Name must be at least 2 characters, and 200 at most',
  ),
  {
    type: 'row',
    fields: [
      phoneField({ name: 'phone', required: true, index: true }),
      { name: 'email', type: 'email', index: true },
    ],
  },
  {
    name: 'service',
    type: 'text',
    required: true,
    defaultValue: 'Not decided Yet',
    maxLength: MAX_LENGTH.name,
  },
  { type: 'row', fields: [dayField({ name: 'date', required: true }), slotTimeField('time')] },
  { name: 'notes', type: 'textarea', maxLength: MAX_LENGTH.notes },
  { name: 'womanPractitioner', label: 'Asked for a woman practitioner', type: 'checkbox' },
]
