import Link from 'next/link'
import type { ComponentProps } from 'react'

/** A link within the page is a plain anchor, so that it never waits for the server. */
export function PageLink(link: ComponentProps<'a'> & { href: string }) {
  return link.href.startsWith('#') ? <a {...link} /> : <Link {...link} />
}
