import type { Payload } from 'payload'
import { clinicClock, formatListDay } from '@/domain/clinic-time'
import { postPath } from '@/domain/posts/post'
import { PostActions } from './post-actions'

const isAhead = (instant: string | null | undefined) => new Date(instant ?? 0) > new Date()

export function PublishedDateCell({ cellData }: { cellData?: string | null }) {
  if (!cellData) return 'N/A'
  const instant = new Date(cellData)
  if (Number.isNaN(instant.getTime())) return 'Invalid date'
  return `${formatListDay(clinicClock(instant).date)}${isAhead(cellData) ? ' (scheduled)' : ''}`
}

/** The row is the newest draft; what the public sees is the stored post. */
export async function PostActionsCell({
  rowData: { id },
  payload,
}: {
  rowData: { id: string }
  payload: Payload
}) {
  const post = await payload.findByID({
    collection: 'posts',
    id,
    depth: 0,
    select: { slug: true, _status: true, publishedDate: true },
  })
  const published = post._status === 'published'
  return (
    <PostActions
      id={id}
      published={published}
      liveAt={published && !isAhead(post.publishedDate) ? postPath(post.slug) : null}
    />
  )
}
