import type { GlobalConfig, GroupField } from 'payload'
import { WEEKDAYS } from '@/domain/clinic-time'
import type { Timetable } from '@/domain/timetable'
import { frontDesk } from './access'
import { auditSettings } from './audit-hooks'
import { paiseField, periodFields, seatsField } from './fields'
import { refreshSite } from './refresh-site'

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

const allBut = (...closed: string[]) => WEEKDAYS.filter((day) => !closed.includes(day))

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
        // Razorpay refuses an order below ₹1.
        paiseField(
          { name: 'feePaise', label: 'Fee paid online', required: true, defaultValue: 29900 },
          100,
        ),
        seatsField({
          required: true,
          defaultValue: 1,
          admin: { description: 'All services share these seats.' },
        }),
      ],
    },
    timetableField('clinicHours', 'Clinic', {
      periods: [{ days: allBut('friday'), opens: '09:00', closes: '20:00' }],
      slotAtClosing: true,
    }),
    timetableField('greekRegimenHours', 'Greek Regimen Therapy', {
      periods: [
        { days: allBut('friday', 'sunday'), opens: '11:00', closes: '13:00' },
        { days: allBut('sunday'), opens: '16:30', closes: '19:30' },
      ],
      slotAtClosing: false,
    }),
  ],
}
