import type { PostCategory } from '@/domain/posts/post'

export const FEED_PATH = '/blog/feed.xml'
export const SEARCH_PATH = '/blog/search'

export function listPath(category?: PostCategory, page = 1) {
  const first = category ? `/blog/category/${category}` : '/blog'
  return page === 1 ? first : `${first}/page/${page}`
}
