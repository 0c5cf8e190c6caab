import type { CollectionConfig, Field } from 'payload'
import { MAX_LENGTH } from '@/domain/fields'
import { cleanLine } from '@/domain/typed-text'
import { editableBy, frontDesk, serverSet } from '@collections/access'
import { withSafeDrafts } from '@collections/drafts/safe-drafts'
import { cleanedText, paiseField } from '@collections/fields'
import { refuseIfOnAPage } from '@collections/pages/service-link'
import { refreshSite } from '@collections/refresh-site'
import { auditChange, auditDeletion } from '@collections/staff/audit-hooks'
import { bookingTab } from './service-booking-tab'
import { keepLabels, refuseIfUsed } from './service-hooks'

const internal = {
  access: serverSet,
  admin: { hidden: true, disableListColumn: true, disableListFilter: true },
  hooks: { beforeDuplicate: [() => null] },
}

const sidebar: Field[] = [
  {
    name: 'slug',
    type: 'text',
    hooks: { beforeDuplicate: [() => null] },
    admin: { position: 'sidebar' },
  },
  {
    name: 'position',
    label: 'Place in lists',
    type: 'number',
    defaultValue: 1000,
    admin: { position: 'sidebar', description: 'A lower number comes first.' },
  },
]

const config: CollectionConfig & { slug: 'services' } = {
  slug: 'services',
  labels: { singular: 'Service', plural: 'Services and prices' },
  defaultSort: 'position',
  admin: {
    group: 'Website',
    useAsTitle: 'label',
    hideAPIURL: true,
    defaultColumns: ['label', 'pricePaise', 'minutes', 'bookableOnline', '_status'],
    pagination: { defaultLimit: 50 },
  },
  access: {
    ...editableBy(frontDesk),
    read: ({ req }) => frontDesk({ req }) || { _status: { equals: 'published' } },
    readVersions: frontDesk,
  },
  disableBulkDelete: true,
  hooks: {
    beforeChange: [keepLabels],
    afterChange: [auditChange, refreshSite],
    beforeDelete: [refuseIfUsed, refuseIfOnAPage],
    afterDelete: [auditDeletion, refreshSite],
  },
  fields: [
    {
      type: 'row',
      fields: [
        cleanedText(
          { name: 'label', label: 'Name', required: true },
          (typed) => (typed.length <= MAX_LENGTH.name && cleanLine(typed)) || undefined,
          `Enter a name of at most ${MAX_LENGTH.name} characters`,
        ),
        paiseField({
          name: 'pricePaise',
          label: 'Price',
          admin: { description: 'Leave it empty if the price is settled at the visit.' },
        }),
      ],
    },
    { type: 'tabs', tabs: [bookingTab] },
    ...sidebar,
    // What links call one of the first services. Any other goes by its id.
    { name: 'key', type: 'text', ...internal },
    { name: 'labels', type: 'text', hasMany: true, ...internal },
  ],
}

export const services = withSafeDrafts(config, { keptOnRestore: [] })
