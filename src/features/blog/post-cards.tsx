import clsx from 'clsx'
import { ArrowRight } from 'lucide-react'
import Link from 'next/link'
import { textAttributes } from '@/domain/posts/language'
import { POST_CATEGORIES, postPath, type PostSummary } from '@/domain/posts/post'
import { PendingPage } from './list/pending-page'
import { PostDate } from './post-date'
import { PostImage } from './post-image'
import { postPicture } from './post-picture'
import { CARD_GRID } from './skeletons'

const TAGS_A_CARD = 3

interface PostCardsProps {
  posts: PostSummary[]
  /** For cards that open a page, with no section heading above them. */
  leading?: boolean
}

export function PostCards({ posts, leading }: PostCardsProps) {
  const Title = leading ? 'h2' : 'h3'
  return (
    <div className={CARD_GRID}>
      {posts.map((post, index) => (
        <article key={post.slug} className="group relative flex min-w-0 flex-col wrap-anywhere">
          <PostImage
            image={postPicture(post)}
            sizes="(min-width: 64rem) 23rem, (min-width: 40rem) 45vw, 90vw"
            frame={5 / 4}
            eager={leading && index === 0}
            className={clsx(
              'aspect-5/4 w-full rounded-2xl object-cover',
              !post.image && 'object-[50%_30%]',
            )}
          />
          <p className="mt-5 flex items-baseline justify-between gap-4 text-sm text-muted">
            {post.category && <span className="eyebrow">{POST_CATEGORIES[post.category]}</span>}
            <span className="shrink-0">{post.readingTime} min read</span>
          </p>
          <Title
            {...textAttributes(post.title)}
            className="mt-2 text-2xl/tight decoration-brass decoration-1 underline-offset-4 group-hover:underline"
          >
            {post.title}
          </Title>
          <p className="mt-2 text-sm text-muted">
            <PostDate instant={post.publishedDate} /> · <bdi>{post.author}</bdi>
          </p>
          {post.excerpt && (
            <p {...textAttributes(post.excerpt)} className="mt-3 line-clamp-3">
              {post.excerpt}
            </p>
          )}
          <div className="mt-auto pt-4">
            {post.tags.length > 0 && (
              <ul aria-label="Tags" className="mb-4 flex flex-wrap gap-1.5 text-sm text-forest">
                {post.tags.slice(0, TAGS_A_CARD).map((tag) => (
                  <li
                    key={tag}
                    {...textAttributes(tag)}
                    className="rounded-full bg-sage px-3 py-0.5"
                  >
                    {tag}
                  </li>
                ))}
              </ul>
            )}
            <Link
              href={postPath(post.slug)}
              className="link flex items-center gap-1.5 border-t border-brass/40 pt-3 after:absolute after:inset-0"
            >
              Read More<span className="sr-only">: {post.title}</span>
              <ArrowRight aria-hidden size={18} />
              <PendingPage shape="article" />
            </Link>
          </div>
        </article>
      ))}
    </div>
  )
}
