import { loadClinic, loadDeps } from '@/app/load'
import type { PostView } from '@/domain/posts/post'
import { readLatestPosts } from '@/server/posts/read-posts'

const RECENT_POSTS = 5
const RELATED_POSTS = 3

/** What an article's page shows. If its category has too few related posts, recent ones are added. */
export async function loadArticle(post: PostView) {
  const deps = await loadDeps()
  const { slug: exceptSlug, category } = post
  const [clinic, recent, kindred] = await Promise.all([
    loadClinic(),
    readLatestPosts(deps, { limit: RECENT_POSTS, exceptSlug }),
    readLatestPosts(deps, { limit: RELATED_POSTS, exceptSlug, category }),
  ])
  const others = recent.filter(({ slug }) => !kindred.some((other) => other.slug === slug))
  return { clinic, post, recent, related: [...kindred, ...others].slice(0, RELATED_POSTS) }
}
