import path from 'node:path'
import type { CollectionConfig } from 'payload'
import { anyone, approvedStaff, editableBy } from '@collections/access'
import { auditDeletion } from '@collections/staff/audit-hooks'
import { refreshSite } from '@collections/refresh-site'

const webp = (quality: number) => ({ format: 'webp', options: { quality } }) as const

export const media: CollectionConfig = {
  slug: 'media',
  labels: { singular: 'Picture', plural: 'Pictures' },
  admin: { group: 'Website' },
  access: { ...editableBy(approvedStaff), read: anyone },
  hooks: { afterChange: [refreshSite], afterDelete: [auditDeletion, refreshSite] },
  upload: {
    staticDir: path.resolve(/* turbopackIgnore: true */ process.env.DATA_DIR || '.data', 'media'),
    // No SVG: it can carry a script.
    mimeTypes: ['image/jpeg', 'image/png', 'image/webp', 'image/avif', 'image/gif'],
    // The server fetches no address that someone typed.
    pasteURL: false,
    // Encoding afresh also drops the location that a phone writes into a photo.
    formatOptions: webp(80),
    resizeOptions: { width: 1920, withoutEnlargement: true },
    imageSizes: [
      { name: 'small', width: 480, formatOptions: webp(85) },
      { name: 'medium', width: 960, formatOptions: webp(85) },
    ],
    adminThumbnail: 'small',
    modifyResponseHeaders: ({ headers }) => headers.set('Cache-Control', 'public, max-age=3600'),
  },
  fields: [
    {
      name: 'alt',
      label: 'Description',
      type: 'text',
      admin: { description: 'Read out to people who cannot see the picture.' },
    },
  ],
}
