import {
  AlignFeature,
  BlockquoteFeature,
  BlocksFeature,
  BoldFeature,
  createServerFeature,
  EXPERIMENTAL_TableFeature,
  FixedToolbarFeature,
  HeadingFeature,
  HorizontalRuleFeature,
  IndentFeature,
  InlineCodeFeature,
  ItalicFeature,
  lexicalEditor,
  LinkFeature,
  OrderedListFeature,
  ParagraphFeature,
  StrikethroughFeature,
  SubscriptFeature,
  SuperscriptFeature,
  TextStateFeature,
  UnderlineFeature,
  UnorderedListFeature,
  UploadFeature,
} from '@payloadcms/richtext-lexical'
import type { Block } from 'payload'
import { cleanedText } from '@collections/fields'
import { imageAddress, linkAddress } from '@/domain/posts/addresses'
import { TEXT_STYLES } from '@/domain/posts/text-styles'
import { videoPlayer } from '@/domain/posts/video'

const admin = { disableBlockName: true }

const video: Block = {
  slug: 'video',
  interfaceName: 'VideoBlock',
  admin,
  fields: [
    cleanedText(
      { name: 'url', label: 'YouTube or Vimeo link', required: true },
      (typed) => (videoPlayer(typed) ? typed.trim() : undefined),
      'Paste a link to a video on YouTube or Vimeo',
    ),
    { name: 'title', label: 'Video title', type: 'text' },
  ],
}

const linkedImage: Block = {
  slug: 'linkedImage',
  interfaceName: 'LinkedImageBlock',
  labels: { singular: 'Image by link', plural: 'Images by link' },
  admin,
  fields: [
    cleanedText(
      { name: 'url', label: 'Image link', required: true },
      (typed) => imageAddress(typed) ?? undefined,
      'Paste an http, https or data address of an image',
    ),
    { name: 'alt', label: 'Image description', type: 'text' },
  ],
}

// Payload's own code block fetches its editor from a CDN.
const code: Block = {
  slug: 'code',
  interfaceName: 'CodeBlock',
  admin,
  fields: [{ name: 'code', type: 'textarea', required: true, admin: { className: 'code-text' } }],
}

const linkUrl = cleanedText(
  { name: 'url', label: 'Link address', required: true },
  (typed) => linkAddress(typed) ?? undefined,
  'A link starts with https://, http://, mailto:, tel: or /',
)

const WritingFeature = createServerFeature({
  key: 'writing',
  feature: { ClientFeature: '@/admin/posts/rich-text/writing-feature#WritingFeature' },
})

export const postEditor = lexicalEditor({
  admin: { placeholder: 'Start writing, or paste from Google Docs or Word' },
  features: [
    ParagraphFeature(),
    HeadingFeature(),
    BoldFeature(),
    ItalicFeature(),
    UnderlineFeature(),
    StrikethroughFeature(),
    SubscriptFeature(),
    SuperscriptFeature(),
    InlineCodeFeature(),
    TextStateFeature({ state: TEXT_STYLES }),
    UnorderedListFeature(),
    OrderedListFeature(),
    IndentFeature(),
    AlignFeature(),
    LinkFeature({
      enabledCollections: [],
      fields: ({ defaultFields }) =>
        defaultFields
          .filter(({ name }) => name !== 'linkType')
          .map((field) => (field.name === 'url' ? linkUrl : field)),
    }),
    BlockquoteFeature(),
    HorizontalRuleFeature(),
    UploadFeature({ enabledCollections: ['media'] }),
    BlocksFeature({ blocks: [video, linkedImage, code] }),
    EXPERIMENTAL_TableFeature(),
    WritingFeature(),
    FixedToolbarFeature(),
  ],
})
