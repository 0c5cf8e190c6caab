import type { CollectionBeforeChangeHook, CollectionConfig } from 'payload'
import { auditChange, auditDeletion } from '@collections/staff/audit-hooks'
import { refreshSite, refreshUnlessDraft } from '@collections/refresh-site'
import { NEEDED_TO_PUBLISH, readingMinutes } from '@/domain/posts/post'
import { plainText } from '@/domain/posts/post-text'
import { futureTime } from '@/domain/posts/publication'
import type { Post } from '@/payload-types'
import { settleSlug } from './slug-hook'
import { invalid, storedPost } from './stored-post'

type BeforeChange = CollectionBeforeChangeHook<Post>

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

  const stored = await storedPost(req, originalDoc?.id)
  const wasPublished = stored?._status === 'published'
  const publishedSlugs = [
    ...new Set([
      ...(stored?.publishedSlugs ?? []),
      ...(publishing && data.slug ? [data.slug] : []),
    ]),
  ]
  if (!publishing) return { ...data, publishedSlugs, ...(wasPublished && { publishedDate: null }) }
  const liveSince = wasPublished && !futureTime(stored.publishedDate) ? stored.publishedDate : null
  return {
    ...data,
    publishedSlugs,
    publishedDate: data.publishedDate ?? liveSince ?? new Date().toISOString(),
  }
}

export const postHooks: CollectionConfig['hooks'] = {
  beforeChange: [derive, settleSlug, requireToPublish, followPublication],
  afterChange: [auditChange, refreshUnlessDraft],
  afterError: [
    // A refusal is worded after this, by the config's own hook.
    ({ req }) =>
      req.method === 'POST' || req.method === 'PATCH'
        ? { response: { errors: [{ message: 'Failed to save blog post' }] } }
        : {},
  ],
  afterDelete: [auditDeletion, refreshSite],
}
