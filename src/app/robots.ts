import type { MetadataRoute } from 'next'
import { getDeps } from './load'

// The site's address is a run-time setting.
export const dynamic = 'force-dynamic'

export default async function robots(): Promise<MetadataRoute.Robots> {
  const { settings } = await getDeps()
  return {
    rules: { userAgent: '*', allow: ['/', '/api/media/file/'], disallow: ['/admin', '/api/'] },
    sitemap: new URL('/sitemap.xml', settings.SITE_URL).href,
  }
}
