import type { ArrayField, Field } from 'payload'
import { WEEKDAYS } from '@/domain/clinic-time'
import type { Timetable } from '@/domain/schedule/timetable'
import { periodFields, wordOptions } from '@collections/fields'

/** Hours that repeat each week. A break is the gap between two periods. */
export const weeklyPeriods = (
  options: Pick<ArrayField, 'name' | 'label' | 'defaultValue' | 'admin'>,
): ArrayField => ({
  ...options,
  type: 'array',
  labels: { singular: 'Period', plural: 'Periods' },
  fields: [
    {
      name: 'days',
      type: 'select',
      hasMany: true,
      required: true,
      options: wordOptions([...WEEKDAYS]),
    },
    periodFields,
  ],
})

export const timetableFields = (usual?: Timetable): Field[] => [
  weeklyPeriods({
    name: 'periods',
    label: 'Open hours',
    defaultValue: usual?.periods,
    admin: { description: 'A day in no period is closed.' },
  }),
  {
    name: 'slotAtClosing',
    label: 'Offer a slot that starts at closing time',
    type: 'checkbox',
    defaultValue: usual?.slotAtClosing,
    admin: { description: 'For a visit of one hour. Any other must end by closing time.' },
  },
]
