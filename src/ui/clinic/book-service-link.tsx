import Link from 'next/link'
import type { ServicePage } from '@/domain/catalogue/service-page'

/** The id of the part of a service's page that says how to get it. */
export const HOW_TO_BOOK = 'how-to-book'

/** For a card, above its stretched link. */
export function BookServiceLink({ service }: { service: ServicePage }) {
  const { bookingHref, path, label } = service
  return (
    <Link
      href={bookingHref ?? `${path}#${HOW_TO_BOOK}`}
      prefetch={false}
      className="link relative px-1 py-1"
    >
      {bookingHref ? 'Book' : 'How to book'}
      <span className="sr-only"> {label}</span>
    </Link>
  )
}
