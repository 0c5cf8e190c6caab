import clsx from 'clsx'
import Link from 'next/link'
import { directionOf, paragraphLanguage } from '@/domain/posts/language'
import { POST_CATEGORIES, postPath, type PostView } from '@/domain/posts/post'
import { Breadcrumbs } from '@/ui/layout/breadcrumbs'
import { listPath } from '@/features/blog/blog-paths'
import { PendingPage } from '@/features/blog/list/pending-page'
import { PostDate } from '@/features/blog/post-date'
import { postPicture } from '@/features/blog/post-picture'

export function ArticleHeader({ siteUrl, post }: { siteUrl: string; post: PostView }) {
  const script = (text: string) => ({
    dir: directionOf(text),
    lang: paragraphLanguage(text) ?? post.language,
  })
  const trail = [
    { href: listPath(), label: 'Blog' },
    { href: postPath(post.slug), label: post.title },
  ]
  return (
    <header lang="en" className="relative bg-parchment wrap-anywhere">
      <div className="absolute inset-0 text-brass/25 fade-left max-md:hidden">
        <div className="lattice absolute inset-0" />
      </div>
      <div
        className={clsx(
          'relative page-width grid grid-cols-1 gap-x-14',
          !post.image && 'lg:grid-cols-[minmax(0,1fr)_19rem]',
        )}
      >
        <div className="max-w-3xl pt-4 pb-9 sm:pt-6 md:pb-14 [&_li[aria-current]]:max-w-44 [&_li[aria-current]]:truncate sm:[&_li[aria-current]]:max-w-md">
          <Breadcrumbs siteUrl={siteUrl} trail={trail} />
          <div dir={directionOf(post.title)} className="pt-6 md:pt-10">
            {post.category && (
              <Link
                href={listPath(post.category)}
                className="eyebrow mb-2 inline-block py-1 underline-offset-4 hover:underline"
              >
                {POST_CATEGORIES[post.category]}
                <PendingPage shape="list" />
              </Link>
            )}
            <h1 {...script(post.title)} className="text-[clamp(2.1rem,1.5rem+2.6vw,3.4rem)]/[1.12]">
              {post.title}
            </h1>
            {post.excerpt && (
              <p
                {...script(post.excerpt)}
                className="mt-4 max-w-2xl text-muted sm:mt-5 sm:text-xl/normal"
              >
                {post.excerpt}
              </p>
            )}
            <p className="mt-6 flex flex-wrap gap-x-5 text-sm text-muted">
              {post.author && (
                <span dir="ltr" className="font-semibold text-forest">
                  By <bdi>{post.author}</bdi>
                </span>
              )}
              <span dir="ltr">
                <PostDate instant={post.publishedDate} /> · {post.readingTime} min read
              </span>
            </p>
          </div>
        </div>
        {!post.image && (
          <div className="mx-auto w-36 self-end bg-brass px-0.5 pt-0.5 arch lg:mt-12 lg:w-full">
            <img {...postPicture(post)} className="aspect-4/5 w-full bg-sage object-cover arch" />
          </div>
        )}
      </div>
    </header>
  )
}
