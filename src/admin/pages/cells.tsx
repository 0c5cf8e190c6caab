import { PAGES } from '@/domain/pages/pages'
import type { Page } from '@/payload-types'

/** The list holds each page's newest version, and a page is always live. */
export function PageStatusCell({ rowData }: { rowData: Page }) {
  const live = rowData._status === 'published'
  return (
    <span className="publication" data-state={live ? 'live' : 'draft'}>
      {live ? 'Published' : 'Has unpublished changes'}
    </span>
  )
}

export function PageActionsCell({ rowData: { id, key } }: { rowData: Page }) {
  return (
    <div className="actions">
      <a href={`/admin/collections/pages/${id}`}>Edit</a>
      <a href={PAGES[key].path} target="_blank" rel="noreferrer">
        View
      </a>
    </div>
  )
}
