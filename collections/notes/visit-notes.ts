import type { CollectionConfig, Field, FieldHook } from 'payload'
import { formatListDay } from '@/domain/clinic-time'
import { CUPPING_POINTS } from '@/domain/notes/cupping-points'
import { NOTE_LABELS, type NotePart } from '@/domain/notes/visit-note'
import type { VisitNote } from '@/payload-types'
import { clinicians, editableBy, nobody, serverSet } from '@collections/access'
import { withExplicitNulls } from '@collections/drafts/explicit-nulls'
import { revisionField } from '@collections/drafts/revision'
import { panel } from '@collections/fields'
import { noteHooks, unlessPatientErased } from './note-hooks'
import { openEndpoint } from './open-endpoint'
import { patientField, recordDayField } from './record-fields'

// No part is required or has a format: a refused autosave would keep none of the note.
const paragraphs = (name: NotePart, description?: string): Field => ({
  name,
  label: NOTE_LABELS[name],
  type: 'textarea',
  admin: { description, rows: 3 },
})
const line = (name: NotePart, description: string): Field => ({
  name,
  label: NOTE_LABELS[name],
  type: 'text',
  admin: { description, autoComplete: 'off' },
})

const dayInWords: FieldHook<VisitNote, string, Partial<VisitNote>> = ({ siblingData: { date } }) =>
  date ? formatListDay(date) : ''

/** Never stored, but Payload takes no virtual field for a title. */
const title: Field = {
  name: 'title',
  type: 'text',
  access: serverSet,
  hooks: { afterRead: [dayInWords], beforeChange: [() => null] },
  admin: { condition: () => false, disableListColumn: true, disableListFilter: true },
}

const PRINTED = 'Printed for the patient.'

export const visitNotes: CollectionConfig = {
  slug: 'visit-notes',
  labels: { singular: 'Visit note', plural: 'Visit notes' },
  defaultSort: '-date',
  admin: {
    // Reached from the visit or the patient, so it is not in the menu.
    group: false,
    useAsTitle: 'title',
    listSearchableFields: ['date'],
    defaultColumns: ['date', 'patient', 'writtenBy'],
    components: {
      edit: { SaveButton: '@/admin/notes/note-controls#NoteControls' },
      views: { edit: { versions: { Component: '@/admin/notes/note-versions#NoteVersions' } } },
    },
  },
  access: { ...editableBy(clinicians), update: unlessPatientErased, readVersions: clinicians },
  versions: { maxPerDoc: 0 },
  // The revision guards against lost edits, and every signed-in account can list Payload's locks.
  lockDocuments: false,
  disableBulkEdit: true,
  disableBulkDelete: true,
  disableDuplicate: true,
  hooks: noteHooks,
  endpoints: [openEndpoint],
  fields: [
    panel('heading', '@/admin/notes/note-panels#NoteHeading'),
    patientField(),
    {
      name: 'appointment',
      type: 'relationship',
      relationTo: 'appointments',
      index: true,
      maxDepth: 0,
      access: { update: nobody },
      admin: { hidden: true },
    },
    recordDayField(),
    { name: 'writtenBy', type: 'text', access: serverSet, admin: { condition: () => false } },
    { name: 'changedBy', type: 'text', access: serverSet, admin: { disabled: true } },
    title,
    ...withExplicitNulls([
      paragraphs('complaint'),
      {
        type: 'row',
        fields: [
          line('pulse', 'Rate and character'),
          line('temperament', 'Damwi, balghami, safrawi or saudawi'),
          line('bloodPressure', 'As 120/80'),
        ],
      },
      paragraphs('text'),
      paragraphs('treatment'),
      paragraphs('advice', PRINTED),
      paragraphs('medicines', PRINTED),
    ]),
    {
      name: 'points',
      label: 'Cupping points',
      type: 'select',
      hasMany: true,
      options: CUPPING_POINTS.map(({ value, label }) => ({ value, label })),
      typescriptSchema: [() => ({ type: ['array', 'null'], items: { type: 'string' } })],
      admin: { components: { Field: '@/admin/notes/points-field#PointsField' } },
    },
    panel('comeAgain', '@/admin/notes/note-panels#NoteComeAgain'),
    panel('files', '@/admin/notes/note-panels#NoteFiles'),
    {
      name: 'lastNote',
      type: 'ui',
      admin: {
        position: 'sidebar',
        disableListColumn: true,
        components: { Field: '@/admin/notes/note-panels#LastNote' },
      },
    },
    { ...revisionField },
  ],
}
