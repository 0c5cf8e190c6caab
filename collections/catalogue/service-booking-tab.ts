import type { Tab } from 'payload'
import type { Service } from '@/payload-types'
import { minutesField } from '@collections/fields'
import { timetableFields } from '@collections/schedule/timetable-fields'
import { USUAL_MINUTES } from '@/domain/catalogue/service'

const isVisit = ({ addOn }: Partial<Service>) => !addOn

export const bookingTab: Tab = {
  label: 'Booking',
  fields: [
    {
      name: 'addOn',
      label: 'This is an add-on',
      type: 'checkbox',
      defaultValue: false,
      admin: { description: 'An extra on a visit, such as a cup. It cannot be booked by itself.' },
    },
    {
      type: 'row',
      admin: { condition: isVisit },
      fields: [
        minutesField({
          name: 'minutes',
          label: 'Length in minutes',
          required: true,
          defaultValue: USUAL_MINUTES,
          admin: { description: 'Visits that are already booked keep their length.' },
        }),
        minutesField(
          {
            name: 'cleaningMinutes',
            label: 'Cleaning afterwards, in minutes',
            admin: {
              description: 'The room and the practitioner stay taken. Patients do not see it.',
            },
          },
          [0, 120],
        ),
      ],
    },
    {
      name: 'bookableOnline',
      label: 'Patients can book it online',
      type: 'checkbox',
      defaultValue: true,
      admin: { condition: isVisit },
    },
    {
      name: 'featured',
      label: 'List it first in the booking form',
      type: 'checkbox',
      defaultValue: false,
      admin: { condition: isVisit },
    },
    {
      name: 'sunnahDays',
      label: 'Mark the Sunnah days in its calendar',
      type: 'checkbox',
      defaultValue: false,
      admin: { condition: isVisit, description: 'The 17th, 19th and 21st of the lunar month.' },
    },
    {
      name: 'hasOwnHours',
      label: 'It has hours of its own',
      type: 'checkbox',
      defaultValue: false,
      admin: { condition: isVisit },
    },
    {
      name: 'hours',
      label: false,
      type: 'group',
      admin: {
        condition: (service: Partial<Service>) => isVisit(service) && !!service.hasOwnHours,
      },
      fields: timetableFields(),
    },
  ],
}
