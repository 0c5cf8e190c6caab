import Link from 'next/link'
import { formatPaise } from '@/domain/money'
import { postPath, type PostSummary } from '@/domain/post'
import { button } from '@/ui/button'
import { PendingPage } from './pending-page'
import { PostDate } from './post-date'
import { PostImage } from './post-image'
import { postPicture } from './post-picture'

export function ArticleSidebar({ feePaise, recent }: { feePaise: number; recent: PostSummary[] }) {
  return (
    <aside aria-label="Recent posts and booking" className="flex flex-col gap-10 print:hidden">
      {recent.length > 0 && (
        <nav aria-labelledby="recent-posts" className="max-lg:hidden">
          <h2 id="recent-posts" className="mb-4 text-2xl">
            Recent Posts
          </h2>
          <ul className="border-b border-brass/40">
            {recent.map((post) => (
              <li
                key={post.slug}
                className="relative grid grid-cols-[5rem_1fr] items-center gap-4 border-t border-brass/40 py-3"
              >
                <PostImage
                  image={{ ...postPicture(post), alt: '' }}
                  sizes="5rem"
                  className="aspect-square w-full rounded-lg object-cover [span&]:text-xs"
                />
                <div className="min-w-0">
                  <Link
                    href={postPath(post.slug)}
                    dir="auto"
                    className="line-clamp-3 font-display text-[1.0625rem]/snug wrap-anywhere text-forest underline-offset-4 after:absolute after:inset-0 hover:underline"
                  >
                    {post.title}
                    <PendingPage shape="article" />
                  </Link>
                  <p className="mt-0.5 text-sm text-muted">
                    <PostDate instant={post.publishedDate} />
                  </p>
                </div>
              </li>
            ))}
          </ul>
        </nav>
      )}
      <div className="on-dark relative overflow-hidden rounded-2xl bg-forest p-7 lg:sticky lg:top-26">
        <div className="lattice absolute inset-0 text-ivory/5" />
        <div className="relative">
          <h2 className="text-2xl">Ask us in person</h2>
          <p className="mt-3">
            Choose a time and pay the {formatPaise(feePaise)} consultation fee online. The balance
            is paid at the centre.
          </p>
          <Link href="/booking" className={button('light', 'mt-5 w-full')}>
            Book Now
          </Link>
        </div>
      </div>
    </aside>
  )
}
