import type { FocalPoint } from '@/domain/catalogue/framing'
import type { Post } from '@/payload-types'
import type { PostLanguage } from './language'

export const POST_CATEGORIES = {
  health: 'Health',
  treatment: 'Treatment',
  research: 'Research',
  guidance: 'Guidance',
  'islamic-medicine': 'Islamic medicine',
} as const
export type PostCategory = keyof typeof POST_CATEGORIES

export const isPostCategory = (text: string): text is PostCategory =>
  Object.hasOwn(POST_CATEGORIES, text)

export const NEEDED_TO_PUBLISH = {
  title: 'a title',
  content: 'the text',
  author: 'an author',
  metaDescription: 'a meta description (SEO tab)',
} satisfies Partial<Record<keyof Post, string>>

export const POSTS_A_PAGE = 9
const WORDS_A_MINUTE = 200

export const wordsOf = (text: string) => text.split(/\s+/).filter(Boolean)
export const readingMinutes = (text: string) => Math.ceil(wordsOf(text).length / WORDS_A_MINUTE)

export const postPath = (slug: string) => `/blog/${encodeURIComponent(slug)}`

/** An Urdu letter takes six characters in an address and a Kannada one nine, so such posts get a short one. */
export function sharePath({ id, slug }: { id: string; slug: string }) {
  return encodeURIComponent(slug) === slug ? postPath(slug) : `/p/${id}`
}

/** An upload has every field; a picture given by its address has only `src` and `alt`. */
export interface PostImage {
  src: string
  alt: string
  srcSet?: string
  width?: number
  height?: number
  focus?: FocalPoint
}

export interface PostSummary {
  slug: string
  title: string
  excerpt: string | null
  image: PostImage | null
  /** An instant; null only in a preview. */
  publishedDate: string | null
  updatedAt: string
  author: string
  category: PostCategory | null
  tags: string[]
  readingTime: number
}

/** With every fallback already applied. */
export interface PostSeo {
  title: string
  description: string
  keywords: string[]
  canonical: string
  index: boolean
  follow: boolean
  openGraph: {
    title: string
    description: string
    image: string | null
    imageAlt: string | null
    type: 'article' | 'website'
  }
  twitter: {
    title: string
    description: string
    image: string | null
    card: 'summary' | 'summary_large_image'
  }
  /** The writer's own JSON-LD. */
  schemaMarkup: object | null
}

export interface PostView extends PostSummary {
  id: string
  content: Post['content'] | null
  language: PostLanguage
  seo: PostSeo
}

export interface PostPage {
  posts: PostSummary[]
  page: number
  totalPages: number
  total: number
}

export interface PostSearch extends PostPage {
  /** False when no post has them all, and these have the most. */
  hasEveryWord: boolean
}

type Texts<Name extends string> = Partial<Record<Name, string | null>>

/** The title and description that a search engine gets. */
export const searchTextOf = (
  post: Texts<'metaTitle' | 'ogTitle' | 'title' | 'metaDescription' | 'ogDescription' | 'excerpt'>,
) => ({
  title: post.metaTitle || post.ogTitle || post.title || '',
  description: post.metaDescription || post.ogDescription || post.excerpt || '',
})
