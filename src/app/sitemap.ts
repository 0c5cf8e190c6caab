import type { MetadataRoute } from 'next'
import { SITE_PAGES } from '@/content/site-pages'
import { postPath } from '@/domain/posts/post'
import { listPath } from '@/features/blog/blog-paths'
import { readIndexablePosts } from '@/server/posts/read-posts'
import { loadClinic, loadDeps } from './load'

// The site's address is a run-time setting.
export const dynamic = 'force-dynamic'

export default async function sitemap(): Promise<MetadataRoute.Sitemap> {
  const { siteUrl } = await loadClinic()
  const posts = await readIndexablePosts(await loadDeps())
  const categories = new Set(posts.flatMap(({ category }) => (category ? listPath(category) : [])))
  const entry = (path: string) => ({ url: new URL(path, siteUrl).href })
  return [
    ...[...Object.keys(SITE_PAGES), ...categories].map(entry),
    ...posts.map(({ slug, updatedAt }) => ({ ...entry(postPath(slug)), lastModified: updatedAt })),
  ]
}
