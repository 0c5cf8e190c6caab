import type { CollectionConfig, Field } from 'payload'
import { editableBy, hiddenUnless, serverSet, writers } from '@collections/access'
import { previewsAt } from '@collections/drafts/preview'
import { withSafeDrafts } from '@collections/drafts/safe-drafts'
import { actionsColumn } from '@collections/fields'
import { POST_LANGUAGES } from '@/domain/posts/language'
import { livePosts } from '@/server/posts/read-posts'
import { writesPosts } from '@/domain/staff/roles'
import { postHooks } from './hooks'
import { searchWords } from './search-words'
import { postTabs } from './tabs'

const admin = { hidden: true, disableListColumn: true, disableListFilter: true }
/** A duplicate is a new post: it has no address or date of its own yet. */
const notCopied = { beforeDuplicate: [() => null] }

const sidebar: Field[] = [
  {
    name: 'slug',
    type: 'text',
    required: true,
    unique: true,
    hooks: notCopied,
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
    hooks: notCopied,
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
    name: 'language',
    type: 'select',
    options: Object.entries(POST_LANGUAGES).map(([value, label]) => ({ value, label })),
    admin: { position: 'sidebar', placeholder: 'Tell from the text' },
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
  // Payload merges this into its own status field.
  {
    name: '_status',
    label: 'Status',
    type: 'select',
    options: [],
    admin: { components: { Cell: '@/admin/posts/cells#PostStatusCell' } },
    defaultValue: 'draft',
  },
  actionsColumn('@/admin/posts/cells#PostActionsCell'),
]

const unseen: Field[] = [
  { name: 'slugEdited', type: 'checkbox', hooks: notCopied, admin },
  {
    name: 'publishedSlugs',
    type: 'text',
    hasMany: true,
    index: true,
    access: serverSet,
    hooks: { beforeDuplicate: [() => []] },
    admin,
  },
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

const config: CollectionConfig & { slug: 'posts' } = {
  slug: 'posts',
  labels: { singular: 'Blog post', plural: 'Blog Management' },
  defaultSort: '-createdAt',
  admin: {
    group: 'Website',
    hidden: hiddenUnless(writesPosts),
    useAsTitle: 'title',
    hideAPIURL: true,
    defaultColumns: ['title', 'slug', 'author', 'category', '_status', 'publishedDate', 'actions'],
    ...previewsAt('/blog/preview'),
    components: {
      beforeListTable: [
        {
          path: '@/admin/lists/empty-list#EmptyList',
          clientProps: {
            message: 'No blog posts found',
            link: { href: '/admin/blog/new', label: 'Create your first blog post' },
          },
        },
      ],
    },
  },
  access: {
    ...editableBy(writers),
    read: ({ req }) => writers({ req }) || livePosts(new Date()),
    readVersions: writers,
  },
  // Payload adds createdAt to every sort.
  indexes: [
    { fields: ['_status', 'publishedDate', 'createdAt'] },
    { fields: ['_status', 'category', 'publishedDate', 'createdAt'] },
  ],
  hooks: postHooks,
  fields: [postTabs, ...sidebar, ...unseen],
}

export const posts = withSafeDrafts(config, { keptOnRestore: ['publishedDate'] })
