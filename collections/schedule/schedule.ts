import type { Field, GlobalConfig } from 'payload'
import { firstDayInWords } from '@/domain/booking/booking-window'
import type { Schedule } from '@/payload-types'
import { USUAL_SCHEDULE } from '@/domain/schedule/usual-schedule'
import { admins } from '@collections/access'
import { auditSettings } from '@collections/staff/audit-hooks'
import {
  numberChoiceField,
  RUPEES,
  seatsField,
  touchedVisits,
  wholeNumberField,
} from '@collections/fields'
import { refreshSite } from '@collections/refresh-site'
import { readReleasedHours, writeReleasedHours } from './released-hours'
import { timetableFields } from './timetable-fields'

const { feePaise, seatsPerSlot, hours, notice, ...usual } = USUAL_SCHEDULE

const bookingRules: Field[] = [
  numberChoiceField(
    { name: 'startEveryMinutes', label: 'Visits can start', defaultValue: usual.startEveryMinutes },
    [
      [60, 'On the hour'],
      [30, 'Every 30 minutes'],
      [15, 'Every 15 minutes'],
    ],
  ),
  numberChoiceField(
    { name: 'noticeDays', label: 'Patients can book online from', defaultValue: notice.days },
    [0, 1, 2, 3, 4, 5, 6, 7].map((days) => [days, firstDayInWords({ days }).replace(/^t/, 'T')]),
  ),
  wholeNumberField(
    {
      name: 'noticeHours',
      label: 'At least this many hours ahead',
      defaultValue: notice.hours,
      admin: { condition: ({ noticeDays }: Partial<Schedule>) => noticeDays === 0 },
    },
    'hours',
    [0, 23],
  ),
]

const otherRules: Field[] = [
  wholeNumberField(
    {
      name: 'freeChangeHours',
      label: 'Free to move or cancel until, in hours before',
      defaultValue: usual.freeChangeHours,
      admin: { description: 'A booking keeps the deadline that it was made with.' },
    },
    'hours',
    [1, 168],
  ),
  numberChoiceField(
    {
      name: 'hijriAdjustment',
      label: 'The lunar month begins here',
      defaultValue: usual.hijriAdjustment,
      admin: { description: 'Set it by the local moon sighting. It moves the Sunnah days.' },
    },
    [
      [-2, 'Two days before Saudi Arabia'],
      [-1, 'A day before Saudi Arabia'],
      [0, 'On the same day as Saudi Arabia'],
      [1, 'A day after Saudi Arabia'],
      [2, 'Two days after Saudi Arabia'],
    ],
  ),
]

export const schedule: GlobalConfig = {
  slug: 'schedule',
  label: 'Hours and fee',
  admin: {
    group: 'Schedule',
    description:
      'Changing the hours or the seats never cancels a booking. Those it touches are listed under Today, Needs attention.',
  },
  access: { read: admins, update: admins },
  hooks: {
    afterRead: [readReleasedHours],
    afterChange: [writeReleasedHours, auditSettings, refreshSite],
  },
  fields: [
    touchedVisits,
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
          admin: { description: 'The rooms or beds, which all services share.' },
        }),
      ],
    },
    { type: 'row', fields: bookingRules },
    { type: 'row', fields: otherRules },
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
