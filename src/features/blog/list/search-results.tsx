import type { ClinicView } from '@/domain/clinic'
import { POSTS_A_PAGE, type PostSearch } from '@/domain/posts/post'
import { PageHero } from '@/ui/layout/page-hero'
import { listPath, SEARCH_PATH, searchPath } from '@/features/blog/blog-paths'
import { BrowseBar } from './browse-bar'
import { Pagination } from './pagination'
import { PostCards } from '@/features/blog/post-cards'
import { QuietNote } from '@/features/blog/quiet-note'

interface SearchResultsProps {
  clinic: ClinicView
  query: string
  found: PostSearch
}

function countShown({ posts, page, totalPages, total }: PostSearch) {
  const all = `${total.toLocaleString('en-IN')} ${total === 1 ? 'post' : 'posts'}`
  const before = (page - 1) * POSTS_A_PAGE
  const range = posts.length > 1 ? `${before + 1} to ${before + posts.length}` : 'the last'
  return totalPages > 1 ? `${range} of ${all}` : all
}

export function SearchResults({ clinic, query, found }: SearchResultsProps) {
  const trail = [
    { href: listPath(), label: 'Blog' },
    { href: SEARCH_PATH, label: 'Search' },
  ]
  return (
    <>
      <PageHero clinic={clinic} trail={trail} eyebrow="Our Blog" title="Search the blog" />
      <div className="page-width pt-6 pb-14 sm:pt-10 sm:pb-20">
        <BrowseBar key={query} current={SEARCH_PATH} query={query} />
        {found.total > 0 ? (
          <>
            <div className="mb-8">
              <p className="font-display text-xl wrap-anywhere text-forest">
                Showing {countShown(found)} for “<bdi>{query}</bdi>”
              </p>
              {!found.hasEveryWord && (
                <p className="mt-1 text-muted">No post has all those words. These come closest.</p>
              )}
            </div>
            <PostCards posts={found.posts} leading />
            <Pagination
              page={found.page}
              totalPages={found.totalPages}
              pathOf={(page) => searchPath(query, page)}
            />
          </>
        ) : (
          <QuietNote text={query ? `No posts match “${query}”.` : 'What would you like to read?'}>
            <p className="text-muted">Try a word such as cupping or sleep, or choose a category.</p>
          </QuietNote>
        )}
      </div>
    </>
  )
}
