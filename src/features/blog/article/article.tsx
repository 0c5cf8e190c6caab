import './article.css'
import Link from 'next/link'
import type { ClinicView } from '@/domain/clinic'
import { sharePath, type PostSummary, type PostView } from '@/domain/posts/post'
import { textAttributes } from '@/domain/posts/language'
import { button } from '@/ui/controls/button'
import { urduFont } from '@/ui/fonts/urdu'
import { Section, SectionHeading } from '@/ui/layout/section'
import { ArticleBody } from './article-body'
import { ArticleHeader } from './article-header'
import { ArticleJsonLd } from './article-json-ld'
import { ARTICLE_IMAGE_SIZES } from './article-media'
import { ArticleSidebar } from './article-sidebar'
import { Share } from './share'
import { listPath, searchPath } from '@/features/blog/blog-paths'
import { PendingPage } from '@/features/blog/list/pending-page'
import { PostImage } from '@/features/blog/post-image'
import { PostLinks } from '@/features/blog/post-links'
import { ARTICLE_GRID } from '@/features/blog/skeletons'

/** The featured picture's box at its largest: 42 by 36 rem. A taller photo is cropped. */
const FEATURED_BOX = 42 / 36

interface ArticleProps {
  clinic: ClinicView
  post: PostView
  recent: PostSummary[]
  related: PostSummary[]
  /** A draft has no public address to share. */
  preview?: boolean
}

export function Article({ clinic, post, recent, related, preview }: ArticleProps) {
  return (
    <>
      <article lang={post.language} className={`post ${urduFont.variable}`}>
        <ArticleHeader siteUrl={clinic.siteUrl} post={post} />
        <div className={`${ARTICLE_GRID} pt-8 pb-14 sm:pt-14 sm:pb-20`}>
          <div className="max-w-2xl">
            {post.image && (
              <PostImage
                image={post.image}
                sizes={ARTICLE_IMAGE_SIZES}
                frame={Math.max(FEATURED_BOX, (post.image.width ?? 0) / (post.image.height ?? 1))}
                eager
                className={`mb-9 max-h-[36rem] w-full rounded-2xl object-cover ${post.image.width ? '' : 'aspect-4/3'}`}
              />
            )}
            <ArticleBody content={post.content} />
            <footer lang="en" className="mt-10 grid gap-5 border-t border-brass/40 pt-6 text-sm">
              {!preview && (
                <Share title={post.title} url={new URL(sharePath(post), clinic.siteUrl).href} />
              )}
              {post.tags.length > 0 && (
                <ul aria-label="Tags" className="flex flex-wrap gap-2">
                  {post.tags.map((tag) => (
                    <li key={tag}>
                      <a
                        href={searchPath(tag)}
                        rel="nofollow"
                        {...textAttributes(tag)}
                        className="block rounded-full bg-sage px-4 py-2 wrap-anywhere text-forest hover:bg-moss"
                      >
                        {tag}
                      </a>
                    </li>
                  ))}
                </ul>
              )}
              <p className="text-muted">
                This article is general information, not advice about your own health. Keep taking
                any medicine that your doctor has prescribed.
              </p>
            </footer>
          </div>
          <ArticleSidebar feePaise={clinic.feePaise} recent={recent} />
        </div>
      </article>
      {related.length > 0 && (
        <Section tone="parchment">
          <div className="mb-8 flex flex-wrap items-end justify-between gap-x-8 gap-y-5">
            <SectionHeading eyebrow="Keep reading" title="Related Posts" />
            <Link href={listPath()} className={button('outline')}>
              View All Articles
              <PendingPage shape="list" />
            </Link>
          </div>
          <PostLinks posts={related} across />
        </Section>
      )}
      <ArticleJsonLd clinic={clinic} post={post} />
    </>
  )
}
