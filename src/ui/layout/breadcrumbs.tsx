import Link from 'next/link'
import type { NavLink } from '@/content/navigation'
import { JsonLd } from '@/ui/json-ld'

interface BreadcrumbsProps {
  siteUrl: string
  /** The steps after Home, ending with the current page. */
  trail: NavLink[]
}

export function Breadcrumbs({ siteUrl, trail }: BreadcrumbsProps) {
  const steps = [{ href: '/', label: 'Home' }, ...trail]
  return (
    <nav aria-label="Breadcrumb" className="text-sm text-muted in-[.on-dark]:text-sage">
      <ol className="flex flex-wrap items-center gap-x-2">
        {steps.map(({ href, label }, index) =>
          index === trail.length ? (
            <li key={href} aria-current="page" dir="auto" className="py-1">
              {label}
            </li>
          ) : (
            <li key={href} className="flex items-center gap-2">
              <Link href={href} className="py-1 underline decoration-brass/60 underline-offset-4">
                {label}
              </Link>
              <span aria-hidden>/</span>
            </li>
          ),
        )}
      </ol>
      <JsonLd
        data={{
          '@context': 'https://schema.org',
          '@type': 'BreadcrumbList',
          itemListElement: steps.map(({ href, label }, index) => ({
            '@type': 'ListItem',
            position: index + 1,
            name: label,
            item: new URL(href, siteUrl).href,
          })),
        }}
      />
    </nav>
  )
}
