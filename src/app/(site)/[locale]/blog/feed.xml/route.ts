import { loadClinic, loadDeps } from '@/app/load'
import { rssFeed } from '@/features/blog/rss-feed'
import { readLatestPosts } from '@/server/posts/read-posts'

const POSTS_IN_FEED = 30

// Read afresh: a withdrawn post must leave it at once.
export const dynamic = 'force-dynamic'

export async function GET() {
  const posts = await readLatestPosts(await loadDeps(), { limit: POSTS_IN_FEED })
  return new Response(rssFeed(await loadClinic(), posts), {
    headers: { 'Content-Type': 'application/rss+xml; charset=utf-8' },
  })
}
