import type { CollectionConfig, Field, FieldHook } from 'payload'
import { cleanLabel, INVALID_LABEL } from '@/domain/catalogue/service-label'
import { admins, editableBy, hiddenUnless, serverSet } from '@collections/access'
import { previewsAt } from '@collections/drafts/preview'
import { withSafeDrafts } from '@collections/drafts/safe-drafts'
import { cleanedText, paiseField, panel } from '@collections/fields'
import { refuseIfOnAPage } from '@collections/pages/service-link'
import { refreshSite, refreshUnlessDraft } from '@collections/refresh-site'
import { screeningTab } from '@collections/screening/screening-tab'
import { auditChange, auditDeletion } from '@collections/staff/audit-hooks'
import { writesPosts } from '@/domain/staff/roles'
import { copyAdviceFields } from './copy-fields'
import { bookingTab } from './service-booking-tab'
import { keepLabels, keepPublishedHours, keepSlugs, refuseIfUsed } from './service-hooks'
import { chartTab, pageTab } from './service-site-tabs'
import { settlePriceEndpoint } from './settle-endpoint'

const internal = {
  access: serverSet,
  admin: { hidden: true, disableListColumn: true, disableListFilter: true },
  hooks: { beforeDuplicate: [() => null] },
}

const sidebar: Field[] = [
  {
    name: 'position',
    label: 'Place in lists',
    type: 'number',
    defaultValue: 1000,
    admin: { position: 'sidebar', description: 'A lower number comes first.' },
  },
  ...copyAdviceFields(),
]

const listColumns: Field[] = [
  {
    name: 'shown',
    label: 'Patients find it in',
    type: 'ui',
    // Without the condition Payload also renders the cell on the edit form, where it has no row.
    admin: {
      components: { Cell: '@/admin/catalogue/service-cells#ShownCell' },
      condition: () => false,
    },
  },
  // Payload merges this into its own status field.
  {
    name: '_status',
    label: 'Status',
    type: 'select',
    options: [],
    defaultValue: 'draft',
    admin: { components: { Cell: '@/admin/catalogue/service-cells#ServiceStatusCell' } },
  },
]

const name = cleanedText(
  { name: 'label', label: 'Name', required: true },
  cleanLabel,
  INVALID_LABEL,
)
const asCopy: FieldHook = ({ value }: { value?: unknown }) =>
  typeof value === 'string' ? `${value} (copy)` : value

const config: CollectionConfig & { slug: 'services' } = {
  slug: 'services',
  labels: { singular: 'Service', plural: 'Services and prices' },
  defaultSort: 'position',
  admin: {
    group: 'Website',
    hidden: hiddenUnless(writesPosts),
    useAsTitle: 'label',
    hideAPIURL: true,
    defaultColumns: ['label', 'pricePaise', 'minutes', 'shown', '_status', 'position'],
    description: 'A change reaches the site, the booking form and the desk when you publish it.',
    ...previewsAt('/preview/service'),
    pagination: { defaultLimit: 50 },
  },
  access: {
    ...editableBy(admins),
    read: ({ req }) => admins({ req }) || { _status: { equals: 'published' } },
    readVersions: admins,
  },
  disableBulkDelete: true,
  endpoints: [settlePriceEndpoint],
  hooks: {
    beforeChange: [keepLabels, keepSlugs],
    afterChange: [keepPublishedHours, auditChange, refreshUnlessDraft],
    beforeDelete: [refuseIfUsed, refuseIfOnAPage],
    afterDelete: [auditDeletion, refreshSite],
  },
  fields: [
    {
      type: 'row',
      fields: [
        { ...name, hooks: { ...name.hooks, beforeDuplicate: [asCopy] } },
        paiseField({
          name: 'pricePaise',
          label: 'Price',
          admin: { description: 'Leave it empty if the price is settled at the visit.' },
        }),
      ],
    },
    panel('figureAdvice', '@/admin/catalogue/figure-advice-field#FigureAdviceField'),
    { type: 'tabs', tabs: [bookingTab, chartTab, pageTab, screeningTab] },
    ...sidebar,
    ...listColumns,
    // What links call one of the first services. Any other goes by its id.
    { name: 'key', type: 'text', ...internal },
    { name: 'labels', type: 'text', hasMany: true, ...internal },
    { name: 'slugs', type: 'text', hasMany: true, ...internal },
    // The key of the service that has this one's therapy at another price, until that is settled.
    { name: 'sameTherapyAs', type: 'text', ...internal },
  ],
}

export const services = withSafeDrafts(config, { keptOnRestore: [] })
