import Link from 'next/link'
import { Suspense } from 'react'
import type { PostSummary } from '@/domain/post'
import { button } from '@/ui/button'
import { Section, SectionHeading } from '@/ui/section'
import { NO_POSTS } from './blog-copy'
import { listPath } from './blog-paths'
import { LatestBoundary } from './latest-boundary'
import { PendingPage } from './pending-page'
import { PostCards } from './post-cards'
import { QuietNote } from './quiet-note'
import { CardsSkeleton } from './skeletons'

const LATEST_POSTS = 3

interface LatestPostsProps {
  load: (limit: number) => Promise<PostSummary[]>
}

async function LatestCards({ load }: LatestPostsProps) {
  const posts = await load(LATEST_POSTS)
  return posts.length > 0 ? <PostCards posts={posts} /> : <QuietNote text={NO_POSTS} />
}

export function LatestPosts({ load }: LatestPostsProps) {
  const skeleton = (
    <div className="noscript:hidden">
      <CardsSkeleton count={LATEST_POSTS} />
    </div>
  )
  return (
    <Section>
      <div className="mb-10 flex flex-wrap items-end justify-between gap-x-8 gap-y-5">
        <SectionHeading eyebrow="Our Blog" title="Latest Articles" />
        <Link href={listPath()} className={button('outline')}>
          View All Articles
          <PendingPage shape="list" />
        </Link>
      </div>
      <LatestBoundary>
        <Suspense fallback={skeleton}>
          <LatestCards load={load} />
        </Suspense>
      </LatestBoundary>
    </Section>
  )
}
