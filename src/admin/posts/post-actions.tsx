'use client'

import { callRest, useAction } from '@/admin/use-action'

const CONFIRM_DELETE =
  'Are you sure you want to delete this blog post? This action cannot be undone.'

export function PostActions({
  id,
  published,
  scheduleFor,
  liveAt,
}: {
  id: string
  published: boolean
  /** The draft's date, if that is still to come. */
  scheduleFor: string | null
  liveAt: string | null
}) {
  const { busy, run } = useAction()
  const toggle = () =>
    run(
      () => callRest('PATCH', `posts/${id}`, { _status: published ? 'draft' : 'published' }),
      scheduleFor
        ? `Scheduled for ${scheduleFor}`
        : `Blog ${published ? 'unpublished' : 'published'} successfully`,
      'Failed to update blog status',
    )
  const remove = () =>
    confirm(CONFIRM_DELETE) &&
    run(
      () => callRest('DELETE', `posts/${id}`),
      'Blog deleted successfully',
      'Failed to delete blog',
    )

  return (
    <div className="actions">
      <button type="button" disabled={busy} onClick={() => void toggle()}>
        {published ? 'Unpublish' : scheduleFor ? 'Schedule' : 'Publish'}
      </button>
      <a href={`/admin/blog/edit/${id}`}>Edit</a>
      {liveAt && (
        <a href={liveAt} target="_blank" rel="noreferrer">
          View
        </a>
      )}
      <button type="button" className="danger" disabled={busy} onClick={() => void remove()}>
        Delete
      </button>
    </div>
  )
}
