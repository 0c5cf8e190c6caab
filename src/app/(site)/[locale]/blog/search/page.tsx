import { pageMetadata } from '@/app/(site)/page-metadata'
import { loadClinic, loadDeps } from '@/app/load'
import { BLOG_INTRO } from '@/features/blog/blog-copy'
import { FEED_PATH, SEARCH_PATH } from '@/features/blog/blog-paths'
import { SearchResults } from '@/features/blog/list/search-results'
import { searchPosts } from '@/server/posts/search-posts'

interface SearchPageProps {
  searchParams: Promise<{ q?: string | string[]; page?: string | string[] }>
}

export const dynamic = 'force-dynamic'

export const generateMetadata = () =>
  pageMetadata({
    path: SEARCH_PATH,
    title: 'Search the blog',
    description: BLOG_INTRO,
    feed: FEED_PATH,
    robots: { index: false, follow: true },
  })

export default async function SearchPage({ searchParams }: SearchPageProps) {
  const { q, page } = await searchParams
  const query = [q].flat().join(' ').trim().slice(0, 200)
  const found = await searchPosts(await loadDeps(), query, Math.floor(Number(page)) || 1)
  return <SearchResults clinic={await loadClinic()} query={query} found={found} />
}
