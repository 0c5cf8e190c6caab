import type { Metadata } from 'next'
import { loadClinic } from '@/app/load'

interface PageSeo {
  path: string
  /** Without the clinic's name, which is added. */
  title?: string
  description: string
  keywords?: string[]
  /** For a page that shows one patient's booking. */
  private?: boolean
}

export async function pageMetadata(page: PageSeo): Promise<Metadata> {
  const clinic = await loadClinic()
  const title = page.title ? `${page.title} | ${clinic.name}` : `${clinic.name} | ${clinic.tagline}`
  const { description, keywords, path } = page
  return {
    metadataBase: new URL(clinic.siteUrl),
    title,
    description,
    keywords,
    alternates: { canonical: path },
    robots: { index: !page.private, follow: !page.private },
    openGraph: {
      type: 'website',
      locale: 'en_IN',
      siteName: clinic.name,
      title,
      description,
      url: path,
    },
    twitter: { card: 'summary_large_image', title, description },
  }
}
