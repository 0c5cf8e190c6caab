import { ValidationError, type CollectionBeforeChangeHook, type CollectionConfig } from 'payload'
import type { SpecialDay } from '@/payload-types'
import { editableBy, admins } from '@collections/access'
import { audited } from '@collections/staff/audit-hooks'
import { dayField, periodFields, seatsField, touchedVisits } from '@collections/fields'

const whenOpen = (day: Partial<SpecialDay>) => !day.closed

const refuseBackwardRun: CollectionBeforeChangeHook<SpecialDay> = ({ data: { date, until } }) => {
  if (date && until && until < date) {
    throw new ValidationError({
      errors: [{ path: 'until', message: 'The last day comes before the first' }],
    })
  }
}

export const specialDays: CollectionConfig = {
  slug: 'special-days',
  labels: { singular: 'Special day', plural: 'Special days' },
  defaultSort: '-date',
  admin: {
    group: 'Schedule',
    useAsTitle: 'date',
    defaultColumns: ['date', 'until', 'closed', 'seatsPerSlot', 'note'],
    description:
      'Close a date, or change its hours or seats. Bookings already made stay, and those it touches are listed under Today, Needs attention.',
  },
  access: editableBy(admins),
  hooks: { ...audited, beforeChange: [refuseBackwardRun] },
  fields: [
    touchedVisits,
    {
      type: 'row',
      fields: [
        dayField({ name: 'date', required: true, index: true }),
        dayField({
          name: 'until',
          label: 'Last day',
          admin: { description: 'Only for a run of days, such as Ramadan.' },
        }),
      ],
    },
    { name: 'closed', label: 'Closed', type: 'checkbox', defaultValue: false },
    {
      name: 'hours',
      type: 'array',
      labels: { singular: 'Period', plural: 'Periods' },
      admin: { condition: whenOpen, description: 'Leave empty to keep the usual hours.' },
      fields: [periodFields],
    },
    seatsField({
      admin: { condition: whenOpen, description: 'Leave empty to keep the usual number.' },
    }),
    {
      name: 'note',
      label: 'Note for patients',
      type: 'text',
      maxLength: 200,
      admin: { placeholder: 'Closed for Eid' },
    },
  ],
}
