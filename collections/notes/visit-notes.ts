import type { CollectionConfig, Field } from 'payload'
import { CUPPING_POINTS } from '@/domain/notes/cupping-points'
import { NOTE_LABELS, type NotePart } from '@/domain/notes/visit-note'
import { clinicians, editableBy, nobody, serverSet } from '@collections/access'
import { withExplicitNulls } from '@collections/drafts/explicit-nulls'
import { revisionField } from '@collections/drafts/revision'
import { panel } from '@collections/fields'
import { noteHooks } from './note-hooks'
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

const PRINTED = 'Printed for the patient.'

export const visitNotes: CollectionConfig = {
  slug: 'visit-notes',
  labels: { singular: 'Visit note', plural: 'Visit notes' },
  defaultSort: '-date',
  admin: {
    // Reached from the visit or the patient, so it is not in the menu.
    group: false,
    useAsTitle: 'date',
    defaultColumns: ['date', 'patient', 'writtenBy'],
    components: { edit: { SaveButton: '@/admin/notes/note-controls#NoteControls' } },
  },
  access: { ...editableBy(clinicians), readVersions: clinicians },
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
