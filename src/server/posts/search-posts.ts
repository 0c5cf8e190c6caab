import type { ObjectId } from 'mongodb'
import { POSTS_A_PAGE, type PostSearch } from '@/domain/posts/post'
import { IN_TITLE, searchTerms } from '@/domain/posts/search-words'
import type { Deps } from '@/server/deps'
import { livePosts } from './read-posts'
import { SUMMARY_FIELDS, toPostSummary } from './to-post-view'

/** Holds all that matching and ranking need, so only the page that is shown is read from the posts. */
const INDEX = { searchWords: 1, _status: 1, publishedDate: 1, _id: 1 } as const

interface Match {
  _id: ObjectId
  publishedDate: Date
}

const livePostsWith = ({ db, now }: Deps, searchWords: string | RegExp) =>
  db.mongo
    .collection('posts')
    .find({ searchWords, _status: 'published', publishedDate: { $lte: now() } })
    .hint(INDEX)
    .project<Match>({ _id: 1, publishedDate: 1 })
    .toArray()

/** The posts that have the most of the terms: first those with them in the title or tags, then the newest. */
async function rankPosts(deps: Deps, terms: ReturnType<typeof searchTerms>) {
  const found = new Map<string, { id: string; terms: number; score: number; published: number }>()
  for (const { word, start } of terms) {
    const [anywhere, ...inTitle] = await Promise.all([
      livePostsWith(deps, new RegExp(`^${start}`)),
      livePostsWith(deps, new RegExp(`^${IN_TITLE}${start}`)),
      livePostsWith(deps, IN_TITLE + word),
    ])
    for (const { _id, publishedDate } of anywhere) {
      const id = _id.toHexString()
      const post = found.get(id) ?? { id, terms: 0, score: 0, published: publishedDate.getTime() }
      post.terms++
      found.set(id, post)
    }
    for (const { _id } of inTitle.flat()) {
      const post = found.get(_id.toHexString())
      if (post) post.score++
    }
  }
  const ranked = [...found.values()].sort(
    (a, b) =>
      b.terms - a.terms || b.score - a.score || b.published - a.published || (a.id < b.id ? 1 : -1),
  )
  const most = ranked[0]?.terms
  return {
    ids: ranked.filter((post) => post.terms === most).map(({ id }) => id),
    hasEveryWord: most === terms.length,
  }
}

/** A page past the end gives the last one. */
export async function searchPosts(deps: Deps, typed: string, wantedPage = 1): Promise<PostSearch> {
  const { ids, hasEveryWord } = await rankPosts(deps, searchTerms(typed))
  const totalPages = Math.ceil(ids.length / POSTS_A_PAGE)
  const page = Math.max(1, Math.min(wantedPage, totalPages))
  const shown = ids.slice((page - 1) * POSTS_A_PAGE, page * POSTS_A_PAGE)
  const result = { page, totalPages, total: ids.length, hasEveryWord }
  if (shown.length === 0) return { ...result, posts: [] }
  const { docs } = await deps.payload.find({
    collection: 'posts',
    where: { ...livePosts(deps.now()), id: { in: shown } },
    // Sorted by date, MongoDB would walk that index through every post.
    sort: 'id',
    select: SUMMARY_FIELDS,
    depth: 1,
    pagination: false,
  })
  docs.sort((a, b) => shown.indexOf(a.id) - shown.indexOf(b.id))
  return { ...result, posts: docs.map(toPostSummary) }
}

/** Not in Payload's config, which would index every version too. */
export async function createPostSearchIndex({ db }: Deps) {
  await db.mongo.collection('posts').createIndex(INDEX)
}
