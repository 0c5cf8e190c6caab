'use client'

import { useAuth } from '@payloadcms/ui'
import { deletesSelection } from './list-tools'

interface RowSelectionProps {
  collectionSlug: string
  bulkEdit: boolean
  bulkDelete: boolean
}

/** Payload always shows a list's checkboxes. admin.css hides them where this person can do nothing with them. */
export function RowSelection({ collectionSlug, bulkEdit, bulkDelete }: RowSelectionProps) {
  const may = useAuth().permissions?.collections?.[collectionSlug]
  const deletes = bulkDelete || deletesSelection(collectionSlug)
  if ((bulkEdit && may?.update) || (deletes && may?.delete)) return null
  return <span hidden className="no-row-selection" />
}
