'use client'

import { useModal } from '@payloadcms/ui'
import { CONFLICT_DIALOG } from './conflict-dialog'
import { useDraft } from './use-draft'

/** Whether the form is saved, in the words of `saved` when it is. */
export function SaveStatus({ saved }: { saved: string }) {
  const { unsaved, problem } = useDraft()
  const { openModal } = useModal()
  if (!problem)
    return <span className="draft-status__saving quiet">{unsaved ? 'Saving…' : saved}</span>
  return (
    <span role="alert" className="draft-status__saving mistake">
      <strong>Not saved.</strong> {problem.message}{' '}
      {problem.kind === 'retrying' && 'Trying again; keep this page open.'}
      {problem.kind === 'conflict' && (
        <button type="button" onClick={() => openModal(CONFLICT_DIALOG)}>
          Choose a text
        </button>
      )}
    </span>
  )
}
