import { Rss } from 'lucide-react'
import type { ClinicView } from '@/domain/clinic'
import type { PostCategory, PostPage } from '@/domain/posts/post'
import { PageHero } from '@/ui/layout/page-hero'
import { listCopy, NO_POSTS } from '@/features/blog/blog-copy'
import { FEED_PATH, listPath } from '@/features/blog/blog-paths'
import { BrowseBar } from './browse-bar'
import { Pagination } from './pagination'
import { PostCards } from '@/features/blog/post-cards'
import { QuietNote } from '@/features/blog/quiet-note'

interface PostListProps {
  clinic: ClinicView
  list: PostPage
  category?: PostCategory
}

export function PostList({ clinic, list: { posts, page, totalPages }, category }: PostListProps) {
  const { name, intro } = listCopy(category)
  const trail = [
    { href: listPath(), label: 'Blog' },
    ...(category ? [{ href: listPath(category), label: name }] : []),
    ...(page > 1 ? [{ href: listPath(category, page), label: `Page ${page}` }] : []),
  ]
  return (
    <>
      <PageHero
        clinic={clinic}
        trail={trail}
        eyebrow="Our Blog"
        title={category ? name : 'Notes from the clinic'}
        lead={intro}
      />
      <div className="page-width pt-6 pb-14 sm:pt-10 sm:pb-20">
        <BrowseBar current={listPath(category)} />
        {posts.length > 0 ? <PostCards posts={posts} leading /> : <QuietNote text={NO_POSTS} />}
        <Pagination page={page} totalPages={totalPages} pathOf={(to) => listPath(category, to)} />
        <p className="mt-8 text-center text-sm">
          <a href={FEED_PATH} className="link inline-flex items-center gap-1.5 py-2">
            <Rss aria-hidden size={16} />
            Follow by RSS
          </a>
        </p>
      </div>
    </>
  )
}
