import { Link } from '@payloadcms/ui'
import type { ServerProps } from 'payload'
import { isAdmin } from '@/domain/staff/roles'

/** In the header of every screen, while any contact message is unread. */
export async function UnreadMessages({ payload, user }: ServerProps) {
  if (!isAdmin(user ?? null)) return null
  const count = await payload
    .count({ collection: 'contact-submissions', where: { read: { not_equals: true } } })
    // The screen under the header is still of use without the count.
    .then(
      ({ totalDocs }) => totalDocs,
      () => 0,
    )
  if (count === 0) return null
  const words = count === 1 ? 'unread message' : 'unread messages'
  return (
    <Link
      href="/admin/collections/contact-submissions"
      prefetch={false}
      className="unread-messages"
      aria-label={`${count} ${words}`}
    >
      <svg width="16" height="12" fill="none" stroke="currentColor" strokeWidth="1.5" aria-hidden>
        <path d="M1 1h14v10H1zM1 1l7 6 7-6" strokeLinejoin="round" />
      </svg>
      {count} <span>{words}</span>
    </Link>
  )
}
