import type { GlobalConfig, GroupField } from 'payload'
import { WEEKDAYS } from '@/domain/clinic-time'
import { GREEK_REGIMEN } from '@/domain/catalogue/services'
import type { Timetable } from '@/domain/schedule/timetable'
import { USUAL_SCHEDULE } from '@/domain/schedule/usual-schedule'
import { frontDesk } from '@collections/access'
import { auditSettings } from '@collections/staff/audit-hooks'
import { periodFields, RUPEES, seatsField } from '@collections/fields'
import { refreshSite } from '@collections/refresh-site'

const timetableField = (name: string, label: string, usual: Timetable): GroupField => ({
  name,
  label,
  type: 'group',
  fields: [
    {
      name: 'periods',
      label: 'Open hours',
      labels: { singular: 'Period', plural: 'Periods' },
      type: 'array',
      defaultValue: usual.periods,
      admin: { description: 'Slots start on the hour. A day in no period is closed.' },
      fields: [
        {
          name: 'days',
          type: 'select',
          hasMany: true,
          required: true,
          options: WEEKDAYS.map((value) => ({
            value,
            label: value.charAt(0).toUpperCase() + value.slice(1),
          })),
        },
        periodFields,
      ],
    },
    {
      name: 'slotAtClosing',
      label: 'Offer a slot that starts at closing time',
      type: 'checkbox',
      defaultValue: usual.slotAtClosing,
    },
  ],
})

const { feePaise, seatsPerSlot, timetables } = USUAL_SCHEDULE

export const schedule: GlobalConfig = {
  slug: 'schedule',
  label: 'Hours and fee',
  admin: {
    group: 'Settings',
    description:
      'Changing the hours or the seats never cancels a booking. Those it touches are listed under Today, Needs attention.',
  },
  access: { read: frontDesk, update: frontDesk },
  hooks: { afterChange: [auditSettings, refreshSite] },
  fields: [
    {
      type: 'row',
      fields: [
        {
          name: 'feePaise',
          type: 'number',
          label: 'Fee paid online',
          required: true,
          defaultValue: feePaise,
          admin: {
            components: RUPEES,
            description: 'With 0, patients book without paying, and pay at the clinic.',
          },
          // Razorpay refuses an order below ₹1.
          validate: (value: number | null | undefined) =>
            value === 0 ||
            (typeof value === 'number' && Number.isInteger(value) && value >= 100) ||
            'Enter 0, or an amount of ₹1 or more',
        },
        seatsField({
          required: true,
          defaultValue: seatsPerSlot,
          admin: { description: 'All services share these seats.' },
        }),
      ],
    },
    timetableField('clinicHours', 'Clinic', timetables.clinic),
    timetableField('greekRegimenHours', GREEK_REGIMEN, timetables.greekRegimen),
  ],
}
