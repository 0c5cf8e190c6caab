import escapeHtml from 'escape-html'
import { Feed } from 'feed'
import type { ClinicView } from '@/domain/clinic'
import { POST_CATEGORIES, postPath, type PostSummary } from '@/domain/posts/post'
import { BLOG_INTRO } from './blog-copy'
import { FEED_PATH, listPath } from './blog-paths'

/** XML allows no control characters, and `feed` escapes only the first `]]>` of a text. */
const xmlText = (text: string) =>
  text.replace(/[\p{Cc}\uFFFE\uFFFF]/gu, ' ').replaceAll(']]>', ']]\u2060>')

export function rssFeed(clinic: ClinicView, posts: PostSummary[]) {
  const absolute = (path: string) => new URL(path, clinic.siteUrl).href
  const feed = new Feed({
    id: absolute(listPath()),
    link: absolute(listPath()),
    title: `${clinic.name} Blog`,
    description: BLOG_INTRO,
    language: 'en-IN',
    generator: false,
    feedLinks: { rss: absolute(FEED_PATH) },
  })
  for (const post of posts) {
    feed.addItem({
      title: xmlText(post.title),
      link: absolute(postPath(post.slug)),
      date: new Date(post.publishedDate ?? post.updatedAt),
      // Feed readers take a description as HTML.
      description: xmlText(escapeHtml(post.excerpt ?? '')),
      category: post.category ? [{ name: POST_CATEGORIES[post.category] }] : [],
    })
  }
  return feed.rss2()
}
