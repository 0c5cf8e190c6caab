import type { PostCategory } from '@/domain/posts/post'

export const FEED_PATH = '/blog/feed.xml'
export const SEARCH_PATH = '/blog/search'

export function listPath(category?: PostCategory, page = 1) {
  const first = category ? `/blog/category/${category}` : '/blog'
  return page === 1 ? first : `${first}/page/${page}`
}

export function searchPath(q: string, page = 1) {
  return `${SEARCH_PATH}?${new URLSearchParams({ q, ...(page > 1 && { page: String(page) }) })}`
}
