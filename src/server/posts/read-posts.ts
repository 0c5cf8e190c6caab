import type { Where } from 'payload'
import { POSTS_A_PAGE, type PostCategory, type PostPage, type PostSummary } from '@/domain/post'
import type { Deps } from '@/server/deps'
import { SUMMARY_FIELDS, toPostSummary, toPostView } from './to-post-view'

const SEARCH_RESULTS = 27

/** What the public may read. A scheduled post is a published one whose date has not come. */
export const livePosts = (now: Date): Where => ({
  _status: { equals: 'published' },
  publishedDate: { less_than_equal: now.toISOString() },
})

function findLive(
  { payload, now }: Deps,
  where: Where,
  options: { limit: number; page?: number; pagination?: boolean },
) {
  return payload.find({
    collection: 'posts',
    where: { and: [livePosts(now()), where] },
    sort: '-publishedDate',
    select: SUMMARY_FIELDS,
    depth: 1,
    ...options,
  })
}

const inCategory = (category?: PostCategory | null): Where =>
  category ? { category: { equals: category } } : {}

export async function readPostPage(
  deps: Deps,
  page: number,
  category?: PostCategory,
): Promise<PostPage> {
  const { docs, totalPages, totalDocs } = await findLive(deps, inCategory(category), {
    limit: POSTS_A_PAGE,
    page,
  })
  return { posts: docs.map(toPostSummary), page, totalPages, total: totalDocs }
}

interface Latest {
  limit: number
  exceptSlug?: string
  category?: PostCategory | null
}

export async function readLatestPosts(
  deps: Deps,
  { limit, exceptSlug, category }: Latest,
): Promise<PostSummary[]> {
  const { docs } = await findLive(deps, inCategory(category), {
    limit: limit + 1,
    pagination: false,
  })
  return docs
    .map(toPostSummary)
    .filter(({ slug }) => slug !== exceptSlug)
    .slice(0, limit)
}

/** The post at this slug, or the one that was renamed from it: then its own slug differs. */
export async function readPost({ payload, now }: Deps, slug: string) {
  for (const field of ['slug', 'publishedSlugs']) {
    const { docs } = await payload.find({
      collection: 'posts',
      where: { ...livePosts(now()), [field]: { equals: slug } },
      limit: 1,
      pagination: false,
      depth: 1,
    })
    if (docs[0]) return toPostView(docs[0])
  }
  return null
}

/** The newest draft, for approved staff only. */
export async function readPreview({ payload }: Deps, id: string, headers: Headers) {
  const { user } = await payload.auth({ headers })
  if (!user || user.role === 'pending') return null
  const post = await payload.findByID({
    collection: 'posts',
    id,
    draft: true,
    depth: 1,
    disableErrors: true,
  })
  return post && toPostView(post)
}

/** Best match first, by MongoDB's text index: Payload's own search would read every post. */
export async function searchPosts(deps: Deps, typed: string): Promise<PostSummary[]> {
  // Quotes and hyphens are operators to MongoDB, and only words to a reader.
  const $search = typed
    .slice(0, 200)
    .replace(/["\\\0-]/g, ' ')
    .trim()
  if (!$search) return []
  const matches = await deps.db.mongo
    .collection('posts')
    .find(
      { $text: { $search }, _status: 'published', publishedDate: { $lte: deps.now() } },
      { projection: { _id: 1 } },
    )
    .sort({ score: { $meta: 'textScore' } })
    .limit(SEARCH_RESULTS)
    .toArray()
  const ids = matches.map(({ _id }) => _id.toHexString())
  const { docs } = await findLive(
    deps,
    { id: { in: ids } },
    { limit: SEARCH_RESULTS, pagination: false },
  )
  return docs.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)).map(toPostSummary)
}

export async function createPostSearchIndex({ db }: Deps) {
  await db.mongo
    .collection('posts')
    .createIndex(
      { title: 'text', tags: 'text', searchText: 'text' },
      { name: 'search', weights: { title: 10, tags: 5 } },
    )
}

export async function readIndexablePosts({ payload, now }: Deps) {
  const { docs } = await payload.find({
    collection: 'posts',
    where: {
      ...livePosts(now()),
      robotsMeta: { not_in: ['noindex, follow', 'noindex, nofollow'] },
    },
    sort: '-publishedDate',
    select: { slug: true, updatedAt: true, category: true },
    pagination: false,
    depth: 0,
  })
  return docs
}
