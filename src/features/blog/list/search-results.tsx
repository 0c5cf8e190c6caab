import type { ClinicView } from '@/domain/clinic'
import type { PostSummary } from '@/domain/posts/post'
import { PageHero } from '@/ui/layout/page-hero'
import { listPath, SEARCH_PATH } from '@/features/blog/blog-paths'
import { BrowseBar } from './browse-bar'
import { PostCards } from '@/features/blog/post-cards'
import { QuietNote } from '@/features/blog/quiet-note'

interface SearchResultsProps {
  clinic: ClinicView
  query: string
  posts: PostSummary[]
}

export function SearchResults({ clinic, query, posts }: SearchResultsProps) {
  const trail = [
    { href: listPath(), label: 'Blog' },
    { href: SEARCH_PATH, label: 'Search' },
  ]
  return (
    <>
      <PageHero clinic={clinic} trail={trail} eyebrow="Our Blog" title="Search the blog" />
      <div className="page-width pt-6 pb-14 sm:pt-10 sm:pb-20">
        <BrowseBar key={query} current={SEARCH_PATH} query={query} />
        {posts.length > 0 ? (
          <>
            <p className="mb-8 font-display text-xl wrap-anywhere text-forest">
              Showing {posts.length} {posts.length === 1 ? 'post' : 'posts'} for “<bdi>{query}</bdi>
              ”
            </p>
            <PostCards posts={posts} leading />
          </>
        ) : (
          <QuietNote text={query ? `No posts match “${query}”.` : 'What would you like to read?'}>
            <p className="text-muted">
              Try a whole word, such as cupping or sleep, or choose a category.
            </p>
          </QuietNote>
        )}
      </div>
    </>
  )
}
