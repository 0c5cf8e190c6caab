import path from 'node:path'
import type { CollectionAfterErrorHook, CollectionConfig } from 'payload'
import { anyone, editableBy, hiddenUnless, serverSet, writers } from '@collections/access'
import { auditDeletion } from '@collections/staff/audit-hooks'
import { refreshSite } from '@collections/refresh-site'
import { STORED_QUALITY } from '@/server/media/clean-picture'
import { writesPosts } from '@/domain/staff/roles'
import { followRenamedFile } from './follow-renamed-file'
import { refuseMissingFile } from './missing-file'
import { keepMeasurements, prepareUpload, removeFilesOnFailure } from './prepare-upload'
import { PICTURE_PROBLEMS } from './read-upload'
import { refuseIfUsed } from './refuse-if-used'

const webp = (quality: number) => ({ format: 'webp', options: { quality } }) as const

/** A bucket's failure would read "Something went wrong". `explainError` words a refusal after this. */
const explainFailedUpload: CollectionAfterErrorHook = ({ req }) =>
  req.file ? { response: { errors: [{ message: PICTURE_PROBLEMS.notStored }] } } : {}

/** Bulk Upload counts a file that got 413 as saved, so a browser gets 400 with the same words. */
const refuseHeavyFile: CollectionAfterErrorHook = ({ error, req }) =>
  'status' in error && error.status === 413 && req.headers.has('sec-fetch-site')
    ? { status: 400 }
    : {}

export const media: CollectionConfig = {
  slug: 'media',
  labels: { singular: 'Picture', plural: 'Pictures' },
  admin: {
    group: 'Website',
    hidden: hiddenUnless(writesPosts),
    description: 'Anyone can see a picture once it is uploaded, even if only a draft uses it.',
    hideAPIURL: true,
    defaultColumns: ['filename', 'alt'],
  },
  access: { ...editableBy(writers), read: anyone },
  hooks: {
    beforeOperation: [prepareUpload],
    beforeValidate: [keepMeasurements, removeFilesOnFailure],
    afterChange: [refreshSite],
    beforeDelete: [refuseIfUsed],
    afterDelete: [auditDeletion, refreshSite],
    afterError: [explainFailedUpload, refuseHeavyFile],
  },
  upload: {
    staticDir: path.resolve(/* turbopackIgnore: true */ process.env.DATA_DIR || '.data', 'media'),
    // `readUpload` checks the format. With a narrower list, Bulk Upload drops other files unannounced.
    mimeTypes: ['image/*'],
    // The server fetches no address that someone typed.
    pasteURL: false,
    formatOptions: webp(STORED_QUALITY),
    focalPoint: true,
    imageSizes: [
      { name: 'small', width: 480, formatOptions: webp(85) },
      { name: 'medium', width: 960, formatOptions: webp(85) },
    ],
    adminThumbnail: 'small',
    handlers: [followRenamedFile, refuseMissingFile],
    modifyResponseHeaders: ({ headers }) => headers.set('Cache-Control', 'public, max-age=3600'),
  },
  fields: [
    {
      name: 'alt',
      label: 'Description',
      type: 'text',
      admin: { description: 'Read out to people who cannot see the picture.' },
    },
    {
      name: 'formerFilenames',
      type: 'text',
      hasMany: true,
      index: true,
      hidden: true,
      access: serverSet,
    },
  ],
}
