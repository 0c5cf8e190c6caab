import escapeXml from 'escape-html'
import { loadClinic, loadDeps, loadServiceLinks } from '@/app/load'
import { SITE_PAGES } from '@/content/site-pages'
import { postPath } from '@/domain/posts/post'
import { listPath } from '@/features/blog/blog-paths'
import { readIndexablePosts } from '@/server/posts/read-posts'

// Served as /sitemap.xml. Like the pages, it is cached on first use and refreshed by a save.
export const revalidate = 60
export const generateStaticParams = () => []

export async function GET() {
  const { siteUrl } = await loadClinic()
  const posts = await readIndexablePosts(await loadDeps())
  const services = (await loadServiceLinks()).map(({ href }) => href)
  const categories = new Set(posts.flatMap(({ category }) => (category ? listPath(category) : [])))
  const location = (path: string) => `<loc>${escapeXml(new URL(path, siteUrl).href)}</loc>`
  const entries = [
    ...[...Object.keys(SITE_PAGES), ...services, ...categories].map(location),
    ...posts.map(
      ({ slug, updatedAt }) => `${location(postPath(slug))}<lastmod>${updatedAt}</lastmod>`,
    ),
  ]
  const xml = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...entries.map((entry) => `<url>${entry}</url>`),
    '</urlset>',
  ]
  return new Response(xml.join('\n'), { headers: { 'Content-Type': 'application/xml' } })
}
