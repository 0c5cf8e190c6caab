import type { CollectionBeforeChangeHook, CollectionConfig, Field } from 'payload'
import { admins, readOnlyFor, serverSet } from '@collections/access'
import { copyAdviceFields, searchFields } from '@collections/catalogue/copy-fields'
import { previewsAt } from '@collections/drafts/preview'
import { withSafeDrafts } from '@collections/drafts/safe-drafts'
import { refuse } from '@collections/errors'
import { actionsColumn, unlisted } from '@collections/fields'
import { refreshUnlessDraft } from '@collections/refresh-site'
import { auditChange } from '@collections/staff/audit-hooks'
import { isOfferedOnline } from '@/domain/catalogue/service'
import type { PageKey } from '@/domain/pages/pages'
import type { Page } from '@/payload-types'
import { about, benefits, home, prices } from './clinic-pages'
import { policy } from './policy-pages'
import { detox, regimen } from './programme-pages'
import { serviceLink } from './service-link'
import { acupressure, cupping, unani } from './therapy-pages'

const SECTIONS: Record<PageKey, Field[]> = {
  ...{ home, about, benefits, unani, cupping, acupressure, regimen, detox, prices },
  ...{ terms: policy(), privacy: policy(), refund: policy() },
}

const onlyOn =
  (...keys: string[]) =>
  ({ key }: { key?: string }) =>
    keys.includes(key ?? '')

/** Each document has one of these groups: the one that its key names. */
const groups = Object.entries(SECTIONS).map(([name, fields]): Field => ({
  name,
  type: 'group',
  label: false,
  // Keeps the other pages' empty fields out of the API's answers and the comparison of versions.
  access: { read: ({ doc }: { doc?: { key?: string } }) => !doc?.key || doc.key === name },
  admin: { ...unlisted, condition: onlyOn(name), hideGutter: true, className: 'page-sections' },
  fields,
}))

const booking: Field[] = [
  {
    name: 'service',
    label: 'What this page’s Book buttons book',
    ...serviceLink(isOfferedOnline, {
      position: 'sidebar',
      condition: onlyOn('benefits', 'unani', 'cupping', 'acupressure'),
      description: 'If it is empty or retired, the patient chooses.',
    }),
  },
  {
    name: 'services',
    label: 'What this page’s form offers',
    hasMany: true,
    ...serviceLink(isOfferedOnline, {
      position: 'sidebar',
      condition: onlyOn('regimen', 'detox'),
      description:
        'The first is chosen to begin with, and its hours are shown. A retired one is left out; with none, all are offered.',
    }),
  },
]

const fixed = { required: true, access: serverSet, admin: { ...unlisted, hidden: true } }

const refuseUnpublish: CollectionBeforeChangeHook<Page> = ({ data, req }) => {
  if (data._status !== 'published' && !req.context.draftSave)
    throw refuse('BAD_REQUEST', 'The site needs this page, so it cannot be unpublished.')
}

const config: CollectionConfig & { slug: 'pages' } = {
  slug: 'pages',
  defaultSort: 'position',
  disableDuplicate: true,
  disableBulkDelete: true,
  admin: {
    group: 'Website',
    useAsTitle: 'name',
    hideAPIURL: true,
    description: 'Your changes stay private until you publish them.',
    defaultColumns: ['name', '_status', 'updatedAt', 'actions'],
    pagination: { defaultLimit: 25 },
    ...previewsAt('/preview/page'),
  },
  // The site reads the published text through the Local API.
  access: { ...readOnlyFor(admins), update: admins, readVersions: admins },
  hooks: { beforeChange: [refuseUnpublish], afterChange: [auditChange, refreshUnlessDraft] },
  fields: [
    { name: 'key', type: 'select', options: Object.keys(SECTIONS), unique: true, ...fixed },
    { name: 'name', label: 'Page', type: 'text', ...fixed, admin: { hidden: true } },
    { name: 'position', type: 'number', ...fixed },
    ...groups,
    {
      type: 'collapsible',
      label: 'In search results',
      admin: { initCollapsed: true, className: 'page-section' },
      fields: searchFields({ required: true }),
    },
    {
      name: 'pagePhoto',
      type: 'ui',
      admin: {
        position: 'sidebar',
        disableListColumn: true,
        components: { Field: '@/admin/pages/page-photo#PagePhoto' },
      },
    },
    ...booking,
    ...copyAdviceFields(),
    // Payload merges this into its own status field.
    {
      name: '_status',
      label: 'Status',
      type: 'select',
      options: [],
      admin: { components: { Cell: '@/admin/pages/cells#PageStatusCell' } },
    },
    actionsColumn('@/admin/pages/cells#PageActionsCell'),
  ],
}

export const pages = withSafeDrafts(config, { keptOnRestore: [] })
