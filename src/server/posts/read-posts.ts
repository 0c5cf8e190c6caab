import type { Where } from 'payload'
import {
  POSTS_A_PAGE,
  type PostCategory,
  type PostPage,
  type PostSummary,
} from '@/domain/posts/post'
import { writesPosts } from '@/domain/staff/roles'
import type { Post } from '@/payload-types'
import type { Deps } from '@/server/deps'
import { SUMMARY_FIELDS, toPostSummary, toPostView } from './to-post-view'

/** What the public may read. A scheduled post is a published one whose date has not come. */
export const livePosts = (now: Date): Where => ({
  _status: { equals: 'published' },
  publishedDate: { less_than_equal: now.toISOString() },
})

export function findLive(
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
  if (!writesPosts(user)) return null
  const post = await payload.findByID({
    collection: 'posts',
    id,
    draft: true,
    depth: 1,
    disableErrors: true,
  })
  return post && toPostView(post)
}

/** Through the adapter: Payload's field hooks, run on thousands of posts, would hold up other requests. */
export async function readIndexablePosts({ payload, now }: Deps) {
  const { docs } = await payload.db.find<Pick<Post, 'id' | 'slug' | 'updatedAt' | 'category'>>({
    collection: 'posts',
    where: {
      ...livePosts(now()),
      robotsMeta: { not_in: ['noindex, follow', 'noindex, nofollow'] },
    },
    sort: '-publishedDate',
    select: { slug: true, updatedAt: true, category: true },
    pagination: false,
  })
  return docs
}
