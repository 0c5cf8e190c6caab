import Link from 'next/link'
import type { PostSummary } from '@/domain/posts/post'
import { button } from '@/ui/controls/button'
import { Section, SectionHeading } from '@/ui/layout/section'
import { NO_POSTS } from './blog-copy'
import { listPath } from './blog-paths'
import { PendingPage } from './list/pending-page'
import { PostCards } from './post-cards'
import { QuietNote } from './quiet-note'

/** Null if the posts could not be read. They are part of the cached page, not streamed in, so they show without JavaScript. */
export function LatestPosts({ posts }: { posts: PostSummary[] | null }) {
  return (
    <Section>
      <div className="mb-10 flex flex-wrap items-end justify-between gap-x-8 gap-y-5">
        <SectionHeading eyebrow="Our Blog" title="Latest Articles" />
        <Link href={listPath()} className={button('outline')}>
          View All Articles
          <PendingPage shape="list" />
        </Link>
      </div>
      {posts?.length ? (
        <PostCards posts={posts} />
      ) : (
        <QuietNote text={posts ? NO_POSTS : 'Error loading blog posts.'} />
      )}
    </Section>
  )
}
