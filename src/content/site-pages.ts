import type { PictureName } from '@/domain/catalogue/pictures'

/** Every fixed page that search engines should list, with the drawing on its sharing image. */
export const SITE_PAGES: Record<string, PictureName> = {
  '/': 'hero',
  '/about': 'about',
  '/benefits': 'benefits',
  '/cupping-therapy': 'cupping',
  '/unani-healthcare': 'unani',
  '/acupressure-therapy': 'acupressure',
  '/greek-regimen-therapy': 'greek-regimen',
  '/full-body-detox': 'detox',
  '/services': 'hero',
  '/contact': 'contact',
  '/blog': 'hero',
  '/booking': 'booking',
  '/terms': 'hero',
  '/privacy': 'hero',
  '/refund': 'hero',
}
