export interface NavLink {
  href: string
  label: string
}

const THERAPY_LINKS: NavLink[] = [
  { href: '/unani-healthcare', label: 'Unani Healthcare' },
  { href: '/cupping-therapy', label: 'Cupping Therapy' },
  { href: '/acupressure-therapy', label: 'Acupressure Therapy' },
  { href: '/greek-regimen-therapy', label: 'Greek Regimen Therapy' },
  { href: '/full-body-detox', label: 'Full Body Detox' },
]

/** The therapy pages, then the pages of the given services. */
export const serviceMenu = (services: NavLink[]): NavLink[] => [
  ...THERAPY_LINKS,
  ...services.map(({ href, label }) => ({ href, label })),
  { href: '/services', label: 'All Services and Prices' },
]

export const LINKS_BEFORE_SERVICES: NavLink[] = [
  { href: '/', label: 'Home' },
  { href: '/about', label: 'About' },
]

export const LINKS_AFTER_SERVICES: NavLink[] = [
  { href: '/benefits', label: 'Benefits' },
  { href: '/blog', label: 'Blog' },
  { href: '/contact', label: 'Contact' },
]

export const SMALL_PRINT_LINKS: NavLink[] = [
  { href: '/account', label: 'My Appointments' },
  { href: '/terms', label: 'Terms and Conditions' },
  { href: '/privacy', label: 'Privacy Policy' },
  { href: '/refund', label: 'Refund and Return Policy' },
]
