import { ObjectId } from 'mongodb'
import {
  ValidationError,
  type CollectionBeforeChangeHook,
  type CollectionBeforeDeleteHook,
  type CollectionConfig,
  type Field,
} from 'payload'
import { isOfferedAtDesk } from '@/domain/catalogue/service'
import { nameField } from '@/domain/fields'
import { refusals } from '@/domain/refusals'
import { SEXES } from '@/domain/schedule/practitioner'
import type { Practitioner } from '@/payload-types'
import { sessionOf } from '@/server/db/session-of'
import { depsFor } from '@/server/deps'
import { admins, deskStaff, editableBy, hiddenUnless, superAdmins } from '@collections/access'
import { serviceChoice } from '@collections/catalogue/service-choice'
import { showRefusal } from '@collections/errors'
import {
  cleanedText,
  dayField,
  timeOfDayField,
  touchedVisits,
  wordOptions,
  unlisted,
} from '@collections/fields'
import { refreshSite } from '@collections/refresh-site'
import { auditChange, auditDeletion } from '@collections/staff/audit-hooks'
import { isAdmin } from '@/domain/staff/roles'
import { weeklyPeriods } from './timetable-fields'

const refuseBackwardLeave: CollectionBeforeChangeHook<Practitioner> = ({ data }) => {
  const errors = (data.leave ?? []).flatMap(({ from, until, fromTime, untilTime }, row) => {
    // The toast shows only the label, and a narrow field cuts its message short.
    const label = `Leave ${row + 1} (it ends before it begins)`
    if (until && until < from)
      return { label, path: `leave.${row}.until`, message: 'The last day comes before the first' }
    return (until || from) === from && untilTime && untilTime <= (fromTime || '00:00')
      ? { label, path: `leave.${row}.untilTime`, message: 'The leave ends before it begins' }
      : []
  })
  if (errors.length > 0) throw new ValidationError({ errors })
}

const refuseIfBooked: CollectionBeforeDeleteHook = async ({ id, req }) => {
  if (!ObjectId.isValid(id)) return
  const [{ db }, session] = [depsFor(req.payload), await sessionOf(req)]
  const practitioner = new ObjectId(String(id))
  const booked =
    (await db.appointments.findOne({ practitioner }, { session })) ??
    (await db.appointments.findOne({ status: 'pending', askedFor: String(id) }, { session })) ??
    (await db.seats.findOne({ practitioner }, { session }))
  const stored = booked && (await db.practitioners.findOne({ _id: practitioner }, { session }))
  if (stored) showRefusal(refusals.hasVisits(stored.name))
  await db.timeBlocks.deleteMany({ practitioner }, { session })
}

const leave: Field = {
  name: 'leave',
  type: 'array',
  labels: { singular: 'Leave', plural: 'Leave' },
  admin: { ...unlisted, description: 'Leave the times empty for whole days.' },
  fields: [
    {
      type: 'row',
      fields: [
        dayField({ name: 'from', label: 'First day', required: true }),
        timeOfDayField({
          name: 'fromTime',
          label: 'Away from',
          admin: { placeholder: 'Day’s start' },
        }),
        dayField({ name: 'until', label: 'Last day' }),
        timeOfDayField({
          name: 'untilTime',
          label: 'Back at',
          admin: { placeholder: 'Day’s end' },
        }),
      ],
    },
  ],
}

const sidebar: Field[] = [
  {
    name: 'photo',
    type: 'upload',
    relationTo: 'media',
    admin: { ...unlisted, position: 'sidebar' },
  },
  {
    name: 'about',
    label: 'A few lines about them',
    type: 'textarea',
    maxLength: 500,
    admin: {
      ...unlisted,
      position: 'sidebar',
      description: 'Shown with the team on the About page.',
    },
  },
  {
    name: 'account',
    label: 'Staff account',
    type: 'relationship',
    relationTo: 'users',
    maxDepth: 0,
    // Nobody else can list the accounts.
    access: { read: superAdmins, create: superAdmins, update: superAdmins },
    admin: {
      ...unlisted,
      position: 'sidebar',
      allowCreate: false,
      description: 'On a phone, their diary opens on their own visits.',
    },
  },
  {
    name: 'retired',
    type: 'checkbox',
    defaultValue: false,
    admin: {
      position: 'sidebar',
      description: 'No longer works here. Their past visits keep their name.',
    },
  },
]

export const practitioners: CollectionConfig = {
  slug: 'practitioners',
  labels: { singular: 'Practitioner', plural: 'Practitioners' },
  defaultSort: 'createdAt',
  admin: {
    group: 'Schedule',
    hidden: hiddenUnless(isAdmin),
    useAsTitle: 'name',
    defaultColumns: ['name', 'sex', 'services', 'retired'],
    description:
      'Once there is one, a time is offered only when someone is free to give the visit. A change here never cancels a booking: those it touches are listed under Today, Needs attention.',
  },
  // The appointments list filters by practitioner.
  access: { ...editableBy(admins), read: deskStaff },
  // Payload runs a bulk change as one transaction, and reports success for what it rolled back.
  disableBulkEdit: true,
  disableBulkDelete: true,
  // A copy would be on sale at once, under the same name.
  disableDuplicate: true,
  hooks: {
    beforeChange: [refuseBackwardLeave],
    afterChange: [auditChange, refreshSite],
    beforeDelete: [refuseIfBooked],
    afterDelete: [auditDeletion, refreshSite],
  },
  fields: [
    touchedVisits,
    {
      type: 'row',
      fields: [
        cleanedText(
          { name: 'name', label: 'Name', required: true },
          (typed) => nameField.safeParse(typed).data,
          'Enter their name, as patients should see it',
        ),
        {
          name: 'sex',
          label: 'Woman or man',
          type: 'select',
          required: true,
          options: wordOptions([...SEXES]),
        },
      ],
    },
    {
      name: 'services',
      ...serviceChoice(isOfferedAtDesk, { mustExist: true }),
      hasMany: true,
      admin: {
        allowCreate: false,
        allowEdit: false,
        placeholder: 'Every service',
        description: 'Leave it empty for every service.',
      },
    },
    weeklyPeriods({
      name: 'hours',
      label: 'Weekly hours',
      admin: {
        ...unlisted,
        description:
          'Leave it empty for whenever the clinic is open. For a break, give the hours before it and after it as two periods.',
      },
    }),
    leave,
    ...sidebar,
  ],
}
