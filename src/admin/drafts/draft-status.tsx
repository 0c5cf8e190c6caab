'use client'

import { ConfirmationModal, toast, useForm, useLivePreviewContext, useModal } from '@payloadcms/ui'
import { useEffect, useEffectEvent, useReducer } from 'react'
import { MINUTE } from '@/domain/clinic-time'
import { ConflictDialog } from './conflict-dialog'
import { requestDocument } from './draft-api'
import { showFailure } from './draft-buttons'
import { statusOf } from './draft-words'
import { SaveStatus } from './save-status'
import { useAutosave } from './use-autosave'
import { useDraft } from './use-draft'
import { useLeaveWarning } from './use-leave-warning'

const REVERT_DIALOG = 'draft-revert'

function Revert() {
  const { saver, path } = useDraft()
  const { reset } = useForm()
  const { openModal } = useModal()
  async function revert() {
    await reset(await saver.revertTo(await requestDocument('GET', path)))
    toast.success('Back to the published text')
  }
  return (
    <>
      <button
        type="button"
        id="action-revert-to-published"
        onClick={() => openModal(REVERT_DIALOG)}
      >
        Revert to published
      </button>
      <ConfirmationModal
        modalSlug={REVERT_DIALOG}
        heading="Discard your unpublished changes?"
        body="The editor goes back to what was published. The discarded draft is kept under Versions."
        onConfirm={() => revert().catch(showFailure('Not reverted'))}
      />
    </>
  )
}

/** Payload reopens a live preview that was left open, even where it leaves no room for the form. */
function useFormFirstOnPhones() {
  const { setIsLivePreviewing } = useLivePreviewContext()
  const closePreview = useEffectEvent(() => setIsLivePreviewing(false))
  useEffect(() => {
    if (matchMedia('(max-width: 1024px)').matches) closePreview()
  }, [])
}

/** What readers see, and whether the form is saved. It also runs the saving. */
export function DraftStatus() {
  const { saver, unsaved, hasDraft, stored, entity } = useDraft()
  useAutosave()
  useLeaveWarning(saver)
  useFormFirstOnPhones()

  // A scheduled time can pass while the editor is open.
  const [, tick] = useReducer((count: number) => count + 1, 0)
  useEffect(() => {
    const timer = setInterval(tick, MINUTE / 4)
    return () => clearInterval(timer)
  }, [])

  const publication = stored && statusOf(entity, stored)
  const changed = publication && publication.state !== 'draft' && (hasDraft || unsaved)
  return (
    <div className="draft-status">
      {publication && (
        <span className="publication" data-state={publication.state}>
          {publication.label}
        </span>
      )}
      <SaveStatus saved={changed ? 'Changes saved, not yet published' : 'Saved'} />
      {changed && <Revert />}
      <ConflictDialog />
    </div>
  )
}
