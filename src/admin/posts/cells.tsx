import type { Payload } from 'payload'
import { cache } from 'react'
import { clinicClock, formatListDay } from '@/domain/clinic-time'
import { postPath } from '@/domain/posts/post'
import { futureTime, publicationOf } from '@/domain/posts/publication'
import { PostActions } from './post-actions'

/** The row is the newest draft; what the public sees is the stored post. */
interface CellProps {
  rowData: { id: string; _status?: string; publishedDate?: string | null }
  payload: Payload
}

const readPost = cache((payload: Payload, id: string, draft: boolean) =>
  payload.findByID({
    collection: 'posts',
    id,
    draft,
    depth: 0,
    select: { slug: true, _status: true, publishedDate: true },
  }),
)

export async function PostStatusCell({ rowData, payload }: CellProps) {
  const { state, label } = publicationOf(await readPost(payload, rowData.id, false))
  return (
    <>
      <span className="publication" data-state={state}>
        {label}
      </span>
      {state !== 'draft' && rowData._status === 'draft' && (
        <div className="quiet">with unpublished changes</div>
      )}
    </>
  )
}

export async function PublishedDateCell({ rowData, payload }: CellProps) {
  const { publishedDate } = await readPost(payload, rowData.id, false)
  if (!publishedDate) return 'N/A'
  const instant = new Date(publishedDate)
  return Number.isNaN(instant.getTime()) ? 'Invalid date' : formatListDay(clinicClock(instant).date)
}

export async function PostActionsCell({ rowData: { id }, payload }: CellProps) {
  const post = await readPost(payload, id, false)
  const { state } = publicationOf(post)
  const draft = state === 'draft' ? await readPost(payload, id, true) : null
  return (
    <PostActions
      id={id}
      published={state !== 'draft'}
      scheduleFor={futureTime(draft?.publishedDate)}
      liveAt={state === 'live' ? postPath(post.slug) : null}
    />
  )
}
