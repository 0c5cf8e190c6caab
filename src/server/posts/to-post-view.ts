import { imageAddress, webAddress } from '@/domain/posts/addresses'
import { parseJsonLd } from '@/domain/json-ld'
import { languageOf } from '@/domain/posts/language'
import {
  postPath,
  searchTextOf,
  type PostImage,
  type PostSeo,
  type PostSummary,
  type PostView,
} from '@/domain/posts/post'
import { sharingPhotoPath } from '@/domain/sharing-image'
import { plainText } from '@/domain/posts/post-text'
import type { Post } from '@/payload-types'
import { toPhoto } from '@/server/media/to-photo'

export const SUMMARY_FIELDS = {
  slug: true,
  title: true,
  excerpt: true,
  metaDescription: true,
  featuredUpload: true,
  featuredImage: true,
  featuredImageAlt: true,
  publishedDate: true,
  updatedAt: true,
  author: true,
  category: true,
  tags: true,
  readingTime: true,
} as const
type SummaryDocument = Partial<Pick<Post, keyof typeof SUMMARY_FIELDS>> & { updatedAt: string }

function featuredImage(post: SummaryDocument): PostImage | null {
  const upload = toPhoto(post.featuredUpload)
  if (upload) return { ...upload, alt: post.featuredImageAlt || upload.alt }
  const src = imageAddress(post.featuredImage)
  return src ? { src, alt: post.featuredImageAlt ?? '' } : null
}

/** A draft under preview may lack even what a published post must have. */
export function toPostSummary(post: SummaryDocument): PostSummary {
  return {
    slug: post.slug ?? '',
    title: post.title || 'Untitled',
    excerpt: post.excerpt || post.metaDescription || null,
    image: featuredImage(post),
    publishedDate: post.publishedDate ?? null,
    updatedAt: post.updatedAt,
    author: post.author ?? '',
    category: post.category ?? null,
    tags: post.tags ?? [],
    readingTime: post.readingTime || 1,
  }
}

const sharingPhoto = (upload: Post['socialUpload']) =>
  upload && typeof upload === 'object' ? sharingPhotoPath(upload) : null

function toSeo(post: Post, summary: PostSummary): PostSeo {
  const { title, description } = searchTextOf({ ...post, title: summary.title })
  const keywords = (post.metaKeywords ?? '')
    .split(',')
    .map((word) => word.trim())
    .filter(Boolean)
  const featured = summary.image?.src.startsWith('data:') ? null : summary.image?.src
  const chosen = sharingPhoto(post.socialUpload) ?? webAddress(imageAddress(post.ogImage))
  const image = chosen ?? sharingPhoto(post.featuredUpload) ?? featured ?? null
  const openGraph = {
    title: post.ogTitle || title,
    description: post.ogDescription || description,
    image,
    imageAlt: (chosen ? toPhoto(post.socialUpload) : summary.image)?.alt ?? null,
    type: post.ogType ?? 'article',
  }
  const markup = post.schemaMarkup ? parseJsonLd(post.schemaMarkup) : null
  return {
    title,
    description,
    keywords: keywords.length > 0 ? keywords : summary.tags,
    canonical: webAddress(post.canonicalUrl) ?? postPath(summary.slug),
    index: !post.robotsMeta?.includes('noindex'),
    follow: !post.robotsMeta?.includes('nofollow'),
    openGraph,
    twitter: {
      title: post.twitterTitle || openGraph.title,
      description: post.twitterDescription || openGraph.description,
      image: webAddress(imageAddress(post.twitterImage)) ?? image,
      card: post.twitterCard ?? 'summary_large_image',
    },
    schemaMarkup: markup && 'data' in markup ? markup.data : null,
  }
}

export function toPostView(post: Post): PostView {
  const summary = toPostSummary(post)
  const language = post.language ?? languageOf(`${post.title} ${plainText(post.content)}`) ?? 'en'
  return { ...summary, id: post.id, content: post.content, language, seo: toSeo(post, summary) }
}
