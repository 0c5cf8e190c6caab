import clsx from 'clsx'
import Link from 'next/link'
import { ARCH } from '@/domain/catalogue/framing'
import { textAttributes } from '@/domain/posts/language'
import { postPath, type PostSummary } from '@/domain/posts/post'
import { PendingPage } from './list/pending-page'
import { PostDate } from './post-date'
import { PostImage } from './post-image'
import { postPicture } from './post-picture'

/** Posts in brief: down the sidebar, or `across` the page. */
export function PostLinks({ posts, across }: { posts: PostSummary[]; across?: boolean }) {
  return (
    <ul className={clsx('grid gap-x-10', across && 'lg:grid-cols-3')}>
      {posts.map((post) => (
        <li
          key={post.slug}
          className={clsx(
            'relative grid items-center border-t border-brass/40',
            across ? 'grid-cols-[6rem_1fr] gap-5 py-5' : 'grid-cols-[5rem_1fr] gap-4 py-3',
          )}
        >
          <PostImage
            image={{ ...postPicture(post), alt: '' }}
            sizes="6rem"
            frame={across ? ARCH : 1}
            className={clsx(
              'w-full object-cover [span&]:text-xs',
              across ? 'aspect-4/5 arch' : 'aspect-square rounded-lg',
            )}
          />
          <div className="min-w-0">
            <Link
              href={postPath(post.slug)}
              {...textAttributes(post.title)}
              className={clsx(
                'line-clamp-3 font-display wrap-anywhere text-forest underline-offset-4 after:absolute after:inset-0 hover:underline',
                across ? 'text-lg/snug' : 'text-[1.0625rem]/snug',
              )}
            >
              {post.title}
              <PendingPage shape="article" />
            </Link>
            <p className="mt-1 text-sm text-muted">
              <PostDate instant={post.publishedDate} />
            </p>
          </div>
        </li>
      ))}
    </ul>
  )
}
