import type { Metadata } from 'next'
import { loadClinic } from '@/app/load'
import { SITE_PAGES } from '@/content/site-pages'
import type { PictureName } from '@/domain/catalogue/pictures'
import { SHARING_IMAGE, sharingImagePath } from '@/domain/sharing-image'

interface PageSeo {
  path: string
  /** Without the clinic's name, which is added. */
  title?: string
  description: string
  keywords?: string[]
  /** For a page that shows one patient's booking. */
  private?: boolean
  /** The drawing on the sharing image of a page that is not in `SITE_PAGES`. */
  picture?: PictureName
  /** Takes the place of the generated sharing image. */
  image?: { url: string; alt?: string; width?: number; height?: number }
  author?: string
  /** The path of an RSS feed to announce. */
  feed?: string
  robots?: { index: boolean; follow: boolean }
  /** Overrides the tags derived from the fields above. */
  openGraph?: Metadata['openGraph']
  twitter?: Metadata['twitter']
}

export async function pageMetadata(page: PageSeo): Promise<Metadata> {
  const clinic = await loadClinic()
  const title = page.title ? `${page.title} | ${clinic.name}` : `${clinic.name} | ${clinic.tagline}`
  const { description, keywords, path } = page
  const images = page.image ?? {
    ...SHARING_IMAGE,
    url: sharingImagePath(page.picture ?? SITE_PAGES[path] ?? 'hero'),
    alt: `${clinic.name}, ${clinic.tagline}`,
  }
  return {
    metadataBase: new URL(clinic.siteUrl),
    title,
    description,
    keywords,
    authors: page.author ? { name: page.author } : undefined,
    alternates: {
      canonical: path,
      types: page.feed ? { 'application/rss+xml': page.feed } : undefined,
    },
    robots: page.robots ?? { index: !page.private, follow: !page.private },
    openGraph: {
      type: 'website',
      locale: 'en_IN',
      siteName: clinic.name,
      title,
      description,
      url: path,
      images,
      ...page.openGraph,
    },
    twitter: { card: 'summary_large_image', title, description, images, ...page.twitter },
  }
}
