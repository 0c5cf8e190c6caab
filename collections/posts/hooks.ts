import {
  ValidationError,
  type CollectionBeforeChangeHook,
  type CollectionBeforeOperationHook,
  type CollectionConfig,
  type PayloadRequest,
} from 'payload'
import { auditChange, auditDeletion } from '@collections/staff/audit-hooks'
import { refreshSite } from '@collections/refresh-site'
import { NEEDED_TO_PUBLISH, readingMinutes } from '@/domain/posts/post'
import { plainText } from '@/domain/posts/post-text'
import { RESERVED_SLUGS, slugify } from '@/domain/posts/slug'
import type { Post } from '@/payload-types'

type BeforeChange = CollectionBeforeChangeHook<Post>

/** A draft save and an unpublish both send `_status: 'draft'`; only this argument tells them apart. */
const noteDraftSave: CollectionBeforeOperationHook = ({ args, operation, req }) => {
  if (operation === 'create' || operation === 'update' || operation === 'restoreVersion')
    req.context.draftSave = 'draft' in args && !!args.draft
}

async function isSlugTaken(req: PayloadRequest, slug: string, ownId?: string) {
  const where = { slug: { equals: slug }, ...(ownId && { id: { not_equals: ownId } }) }
  return (
    RESERVED_SLUGS.includes(slug) ||
    (await req.payload.count({ collection: 'posts', where, req })).totalDocs > 0
  )
}

const settleSlug: BeforeChange = async ({ data, originalDoc, req }) => {
  const [typed, fromTitle] = [slugify(data.slug ?? ''), slugify(data.title ?? '')]
  const followsTitle =
    !typed || (!data.slugEdited && (typed === fromTitle || typed === originalDoc?.slug))

  if (!followsTitle) {
    if (data._status === 'published' && (await isSlugTaken(req, typed, originalDoc?.id))) {
      throw invalid('That slug is already in use. Please choose another.', ['slug'])
    }
    return { ...data, slug: typed, slugEdited: true }
  }
  let slug = fromTitle
  for (let number = 2; slug && (await isSlugTaken(req, slug, originalDoc?.id)); number++)
    slug = `${fromTitle}-${number}`
  // Undefined, since nulls would collide in the unique index.
  return { ...data, slug: slug || undefined, slugEdited: false }
}

const invalid = (message: string, paths: string[]) =>
  Object.assign(new ValidationError({ errors: paths.map((path) => ({ path, message })) }), {
    message,
  })

const requireToPublish: BeforeChange = ({ data }) => {
  if (data._status !== 'published') return
  const values: Record<string, unknown> = data
  const missing = [...Object.keys(NEEDED_TO_PUBLISH), 'slug'].filter((name) => !values[name])
  if (missing.length > 0) throw invalid('Please fill in all required fields.', missing)
}

const derive: BeforeChange = ({ data }) => {
  const tidied = Object.entries(data).map(
    ([name, value]) => [name, typeof value === 'string' ? value.trim() || null : value] as const,
  )
  const text = plainText(data.content)
  const tags = (data.tags ?? []).flatMap((tag) => tag.split(/[,،]/)).map((tag) => tag.trim())
  return {
    ...Object.fromEntries(tidied),
    tags: [...new Set(tags.filter(Boolean))],
    readingTime: readingMinutes(text),
    searchText: `${data.excerpt ?? ''}\n${text}`,
  }
}

/** The first publication sets the date and unpublishing clears it; each published slug is kept for its redirect. */
const followPublication: BeforeChange = async ({ data, originalDoc, req }) => {
  const publishing = data._status === 'published'
  if (req.context.draftSave && !publishing) return

  const stored = originalDoc?.id
    ? await req.payload.findByID({
        collection: 'posts',
        id: originalDoc.id,
        depth: 0,
        disableErrors: true,
        req,
      })
    : null
  const wasPublished = stored?._status === 'published'
  const publishedSlugs = [
    ...new Set([
      ...(stored?.publishedSlugs ?? []),
      ...(publishing && data.slug ? [data.slug] : []),
    ]),
  ]
  if (!publishing) return { ...data, publishedSlugs, ...(wasPublished && { publishedDate: null }) }
  return {
    ...data,
    publishedSlugs,
    publishedDate:
      data.publishedDate ?? (wasPublished ? stored.publishedDate : new Date().toISOString()),
  }
}

export const postHooks: CollectionConfig['hooks'] = {
  beforeOperation: [noteDraftSave],
  beforeChange: [derive, settleSlug, requireToPublish, followPublication],
  // An autosave changes nothing that the public sees.
  afterChange: [
    auditChange,
    ({ req, data }: { req: PayloadRequest; data: Partial<Post> }) =>
      req.context.draftSave && data._status !== 'published' ? undefined : refreshSite({ req }),
  ],
  afterError: [
    // A refusal is worded after this, by the config's own hook.
    ({ req }) =>
      req.method === 'POST' || req.method === 'PATCH'
        ? { response: { errors: [{ message: 'Failed to save blog post' }] } }
        : {},
  ],
  afterDelete: [auditDeletion, refreshSite],
}
