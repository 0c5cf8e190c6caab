import type { Field, Tab, TextField } from 'payload'
import { serverSet } from '@collections/access'
import { cleanedText, panel } from '@collections/fields'
import { webAddress } from '@/domain/posts/addresses'
import { parseJsonLd } from '@/domain/json-ld'
import { POST_CATEGORIES } from '@/domain/posts/post'
import { FIRST_ACCOUNT_NAME } from '@/domain/staff/first-account'
import { readClinic } from '@/server/clinic/read-clinic'
import { depsFor } from '@/server/deps'
import { postEditor } from './editor'

const text = (name: string, label: string, description?: string): TextField => ({
  name,
  label,
  type: 'text',
  admin: { description },
})
const imageLink = (name: string, label: string): TextField => ({
  name,
  label,
  type: 'text',
  admin: {
    description: 'Or a link to an image. Share links of Google Drive and Dropbox work.',
    components: { afterInput: ['@/admin/posts/image-link-note#ImageLinkNote'] },
  },
})

const content: Tab = {
  label: 'Content',
  fields: [
    {
      name: 'title',
      type: 'text',
      required: true,
      maxLength: 200,
      admin: { className: 'post-title' },
    },
    { name: 'content', type: 'richText', required: true, editor: postEditor },
    {
      name: 'excerpt',
      type: 'textarea',
      admin: { description: 'A sentence or two, shown on the post’s card and under its title.' },
    },
    {
      type: 'row',
      fields: [
        {
          name: 'author',
          type: 'text',
          required: true,
          // An account that was never renamed would sign the post "Owner".
          defaultValue: async ({ user, req }) =>
            user?.name === FIRST_ACCOUNT_NAME
              ? (await readClinic(depsFor(req.payload))).name
              : (user?.name ?? ''),
        },
        {
          name: 'category',
          type: 'select',
          options: Object.entries(POST_CATEGORIES).map(([value, label]) => ({ value, label })),
        },
      ],
    },
    {
      name: 'tags',
      type: 'text',
      hasMany: true,
      admin: {
        description: 'With commas between them.',
        components: { Field: '@/admin/posts/tags-field#TagsField' },
      },
    },
    { name: 'featuredUpload', label: 'Featured image', type: 'upload', relationTo: 'media' },
    {
      type: 'row',
      fields: [
        imageLink('featuredImage', 'Featured image URL'),
        text('featuredImageAlt', 'Featured image description'),
      ],
    },
  ],
}

const seo: Tab = {
  label: 'SEO',
  fields: [
    panel('searchPreview', '@/admin/posts/previews#SearchPreview'),
    text('metaTitle', 'Meta title', 'Leave empty to use the title.'),
    { name: 'metaDescription', label: 'Meta description', type: 'textarea', required: true },
    text('focusKeyword', 'Focus keyword'),
    text('metaKeywords', 'Meta keywords', 'With commas between them. Leave empty to use the tags.'),
    cleanedText(
      {
        name: 'canonicalUrl',
        label: 'Canonical URL',
        admin: { description: 'Only if this text first appeared somewhere else.' },
      },
      (typed) => webAddress(typed) ?? undefined,
      'Enter a web address that starts with https://',
    ),
    {
      name: 'robotsMeta',
      label: 'Robots',
      type: 'select',
      defaultValue: 'index, follow',
      options: ['index, follow', 'noindex, follow', 'index, nofollow', 'noindex, nofollow'],
    },
  ],
}

const social: Tab = {
  label: 'Social Media',
  fields: [
    panel('sharingPreview', '@/admin/posts/previews#SharingPreview'),
    text('ogTitle', 'Sharing title', 'For WhatsApp and Facebook. Leave empty to use the title.'),
    { name: 'ogDescription', label: 'Sharing description', type: 'textarea' },
    { name: 'socialUpload', label: 'Sharing image', type: 'upload', relationTo: 'media' },
    imageLink('ogImage', 'Sharing image URL'),
    {
      name: 'ogType',
      label: 'Sharing type',
      type: 'select',
      defaultValue: 'article',
      options: ['article', 'website'],
    },
    text('twitterTitle', 'Twitter title'),
    { name: 'twitterDescription', label: 'Twitter description', type: 'textarea' },
    text('twitterImage', 'Twitter image URL'),
    {
      name: 'twitterCard',
      label: 'Twitter card',
      type: 'select',
      defaultValue: 'summary_large_image',
      options: ['summary', 'summary_large_image'],
    },
  ],
}

const advanced: Tab = {
  label: 'Advanced',
  fields: [
    {
      name: 'schemaMarkup',
      label: 'Schema markup (JSON-LD)',
      type: 'textarea',
      admin: {
        className: 'code-text',
        description: 'Added to the BlogPosting data that every post has.',
      },
      validate: (typed: string | null | undefined) => {
        const parsed = typed?.trim() ? parseJsonLd(typed) : null
        return parsed && 'problem' in parsed ? parsed.problem : true
      },
    },
    {
      name: 'featured',
      type: 'checkbox',
      defaultValue: false,
      admin: { description: 'A mark to filter the list by. It changes nothing on the site.' },
    },
    { name: 'readingTime', label: 'Reading time (minutes)', type: 'number', access: serverSet },
  ],
}

export const postTabs: Field = { type: 'tabs', tabs: [content, seo, social, advanced] }
