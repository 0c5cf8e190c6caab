import Link from 'next/link'
import { howToPay } from '@/content/visit'
import type { PostSummary } from '@/domain/posts/post'
import { button } from '@/ui/controls/button'
import { PostLinks } from '@/features/blog/post-links'

export function ArticleSidebar({ feePaise, recent }: { feePaise: number; recent: PostSummary[] }) {
  return (
    <aside
      lang="en"
      aria-label="Recent posts and booking"
      className="flex flex-col gap-10 print:hidden"
    >
      {recent.length > 0 && (
        <nav aria-labelledby="recent-posts" className="max-lg:hidden">
          <h2 id="recent-posts" className="mb-4 text-2xl">
            Recent Posts
          </h2>
          <PostLinks posts={recent} />
        </nav>
      )}
      <div className="on-dark relative overflow-hidden rounded-2xl bg-forest p-7 lg:sticky lg:top-26">
        <div className="lattice absolute inset-0 text-ivory/5" />
        <div className="relative">
          <h2 className="text-2xl">Ask us in person</h2>
          <p className="mt-3">Choose a time. {howToPay(feePaise)}</p>
          <Link href="/booking" className={button('light', 'mt-5 w-full')}>
            Book Now
          </Link>
        </div>
      </div>
    </aside>
  )
}
