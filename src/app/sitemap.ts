import type { MetadataRoute } from 'next'
import { SITE_PAGES } from '@/content/site-pages'
import { loadClinic } from './load'

// The site's address is a run-time setting.
export const dynamic = 'force-dynamic'

export default async function sitemap(): Promise<MetadataRoute.Sitemap> {
  const { siteUrl } = await loadClinic()
  return Object.keys(SITE_PAGES).map((path) => ({ url: new URL(path, siteUrl).href }))
}
