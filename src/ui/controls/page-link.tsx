import Link from 'next/link'
import type { ComponentProps } from 'react'

/** A link within the page is a plain anchor. One to the form is not prefetched, since that page is never cached. */
export function PageLink(link: ComponentProps<'a'> & { href: string }) {
  return link.href.startsWith('#') ? <a {...link} /> : <Link {...link} prefetch={false} />
}
