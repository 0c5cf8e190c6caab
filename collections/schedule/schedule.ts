import type { GlobalConfig } from 'payload'
import { USUAL_SCHEDULE } from '@/domain/schedule/usual-schedule'
import { frontDesk } from '@collections/access'
import { auditSettings } from '@collections/staff/audit-hooks'
import { RUPEES, seatsField } from '@collections/fields'
import { refreshSite } from '@collections/refresh-site'
import { readReleasedHours, writeReleasedHours } from './released-hours'
import { timetableFields } from './timetable-fields'

const { feePaise, seatsPerSlot, hours } = USUAL_SCHEDULE

export const schedule: GlobalConfig = {
  slug: 'schedule',
  label: 'Hours and fee',
  admin: {
    group: 'Settings',
    description:
      'Changing the hours or the seats never cancels a booking. Those it touches are listed under Today, Needs attention.',
  },
  access: { read: frontDesk, update: frontDesk },
  hooks: {
    afterRead: [readReleasedHours],
    afterChange: [writeReleasedHours, auditSettings, refreshSite],
  },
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
    {
      name: 'clinicHours',
      label: 'Clinic',
      type: 'group',
      admin: {
        description: 'A service with hours of its own has them on its page under Services.',
      },
      fields: timetableFields(hours),
    },
  ],
}
