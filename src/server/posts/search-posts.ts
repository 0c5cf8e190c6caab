import type { PostSummary } from '@/domain/posts/post'
import type { Deps } from '@/server/deps'
import { findLive } from './read-posts'
import { toPostSummary } from './to-post-view'

const SEARCH_RESULTS = 27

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
