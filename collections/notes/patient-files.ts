import type { CollectionConfig } from 'payload'
import { clinicians, editableBy, nobody, serverSet } from '@collections/access'
import { fileHooks, serveFile } from './file-hooks'
import { patientField, recordDayField } from './record-fields'

export const patientFiles: CollectionConfig = {
  slug: 'patient-files',
  labels: { singular: 'Photo or report', plural: 'Photos and reports' },
  // Reached from the note or the patient, so it is not in the menu.
  admin: { group: false, useAsTitle: 'date', defaultColumns: ['date', 'patient', 'title'] },
  access: { ...editableBy(clinicians), update: nobody },
  lockDocuments: false,
  disableBulkDelete: true,
  disableDuplicate: true,
  hooks: fileHooks,
  upload: {
    disableLocalStorage: true,
    handlers: [serveFile],
    bulkUpload: false,
    pasteURL: false,
    crop: false,
    focalPoint: false,
  },
  fields: [
    patientField(),
    { name: 'title', type: 'text' },
    recordDayField(),
    { name: 'key', type: 'text', hidden: true, access: { ...serverSet, read: nobody } },
  ],
}
