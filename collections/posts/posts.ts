import type { CollectionConfig, Field } from 'payload'
import { approvedStaff, editableBy, serverSet } from '@collections/access'
import { actionsColumn } from '@collections/fields'
import { livePosts } from '@/server/posts/read-posts'
import { postHooks } from './hooks'
import { searchWords } from './search-words'
import { postTabs } from './tabs'

const admin = { hidden: true, disableListColumn: true, disableListFilter: true }
const previewPath = (id: unknown) => (typeof id === 'string' ? `/blog/preview/${id}` : null)

const sidebar: Field[] = [
  {
    name: 'slug',
    type: 'text',
    required: true,
    unique: true,
    admin: {
      position: 'sidebar',
      description: 'The end of the address. It follows the title until you edit it.',
      components: { Field: '@/admin/posts/slug-field#SlugField' },
    },
  },
  {
    name: 'publishedDate',
    label: 'Published date',
    type: 'date',
    admin: {
      position: 'sidebar',
      description: 'India time. Empty means now; a later time schedules the post.',
      components: {
        Field: '@/admin/posts/clinic-time-field#ClinicTimeField',
        Cell: '@/admin/posts/cells#PublishedDateCell',
      },
    },
  },
  {
    name: 'advice',
    type: 'ui',
    admin: {
      position: 'sidebar',
      disableListColumn: true,
      components: { Field: '@/admin/posts/advice#Advice' },
    },
  },
  actionsColumn('@/admin/posts/cells#PostActionsCell'),
]

const unseen: Field[] = [
  { name: 'slugEdited', type: 'checkbox', admin },
  { name: 'publishedSlugs', type: 'text', hasMany: true, index: true, access: serverSet, admin },
  { name: 'searchText', type: 'textarea', maxLength: 1_000_000, access: serverSet, admin },
  searchWords,
  // Nothing reads these; they are stored so that a post has every field of the product's format.
  { name: 'allowComments', type: 'checkbox', defaultValue: true, admin },
  { name: 'visibility', type: 'text', defaultValue: 'public', access: serverSet, admin },
  ...['readabilityScore', 'seoScore'].map((name): Field => ({
    name,
    type: 'number',
    access: serverSet,
    admin,
  })),
  { name: 'scheduledDate', type: 'date', access: serverSet, admin },
  { name: 'password', type: 'text', access: serverSet, admin },
]

export const posts: CollectionConfig = {
  slug: 'posts',
  labels: { singular: 'Blog post', plural: 'Blog Management' },
  defaultSort: '-createdAt',
  admin: {
    group: 'Website',
    useAsTitle: 'title',
    hideAPIURL: true,
    defaultColumns: ['title', 'slug', 'author', 'category', '_status', 'publishedDate', 'actions'],
    preview: ({ id }) => previewPath(id),
    livePreview: { url: ({ data }) => previewPath(data.id) },
    components: {
      beforeListTable: [
        {
          path: '@/admin/empty-list#EmptyList',
          clientProps: {
            message: 'No blog posts found',
            link: { href: '/admin/blog/new', label: 'Create your first blog post' },
          },
        },
      ],
    },
  },
  access: {
    ...editableBy(approvedStaff),
    read: ({ req }) => approvedStaff({ req }) || livePosts(new Date()),
    readVersions: approvedStaff,
  },
  // Payload's own scheduled publishing stays off: it cannot refresh the cached pages.
  versions: { drafts: { autosave: { interval: 1500, showSaveDraftButton: true } }, maxPerDoc: 50 },
  disableBulkEdit: true,
  // Payload adds createdAt to every sort.
  indexes: [
    { fields: ['_status', 'publishedDate', 'createdAt'] },
    { fields: ['_status', 'category', 'publishedDate', 'createdAt'] },
  ],
  hooks: postHooks,
  fields: [postTabs, ...sidebar, ...unseen],
}
