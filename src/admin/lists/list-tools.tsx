'use client'

import { useListQuery, useSelection } from '@payloadcms/ui'
import { stringify } from 'qs-esm'
import { useMay } from '@/admin/use-may'
import { isAdmin } from '@/domain/staff/roles'
import { ActionButton } from '@/admin/action-button'

const DELETIONS: Partial<
  Record<string, (count: number) => { ask: string; done: string; failed: string }>
> = {
  appointments: () => ({
    ask: 'Delete all selected appointments?',
    done: 'Selected appointments deleted',
    failed: 'Failed to delete selected appointments',
  }),
  'contact-submissions': (count) => ({
    ask: `Are you sure you want to delete ${count} selected submission(s)?`,
    done: `${count} contact submission(s) deleted successfully`,
    failed: 'Error deleting contact submissions:',
  }),
}

export const deletesSelection = (collectionSlug: string) => collectionSlug in DELETIONS

export function ListTools({ collectionSlug }: { collectionSlug: string }) {
  const { query } = useListQuery()
  const { selectedIDs, toggleAll } = useSelection()
  if (!useMay(isAdmin)) return null
  const exported = `/api/${collectionSlug}/export?${stringify({ where: query.where, search: query.search, sort: query.sort })}`
  const words = DELETIONS[collectionSlug]?.(selectedIDs.length)
  return (
    <div className="actions list-tools">
      {words && selectedIDs.length > 0 && (
        <ActionButton
          {...words}
          className="danger"
          calls={selectedIDs.map((id) => ({ method: 'DELETE', path: `${collectionSlug}/${id}` }))}
          onDone={() => toggleAll()}
        >
          Delete {selectedIDs.length} selected
        </ActionButton>
      )}
      <a download href={exported}>
        Export CSV
      </a>
      {collectionSlug !== 'contact-submissions' && (
        <a download href={`${exported}&notes=true`}>
          Export with patients’ notes
        </a>
      )}
    </div>
  )
}
