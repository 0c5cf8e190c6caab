'use client'

import { Button, Modal, toast, useDocumentInfo, useForm, useModal } from '@payloadcms/ui'
import { useEffect, useState } from 'react'
import * as z from 'zod/mini'
import { requestDocument } from './draft-api'
import { revisionOf } from './use-autosave'
import { useDraft } from './use-draft'

export const CONFLICT_DIALOG = 'draft-conflict'

const versions = z.object({
  docs: z.array(z.object({ id: z.string(), version: z.record(z.string(), z.unknown()) })),
})

/** Opens when a save finds that someone else has saved. Either choice leaves both texts as versions. */
export function ConflictDialog() {
  const { saver, entity, path, problem } = useDraft()
  const { id } = useDocumentInfo()
  const { reset } = useForm()
  const { openModal, closeModal, isModalOpen } = useModal()
  const [busy, setBusy] = useState(false)

  const inConflict = problem?.kind === 'conflict'
  useEffect(() => {
    if (inConflict) openModal(CONFLICT_DIALOG)
  }, [inConflict, openModal])

  async function resolve(keep: 'mine' | 'theirs') {
    const [theirs] = versions.parse(
      await requestDocument('GET', `${entity}/versions`, {
        ...(id && { 'where[parent][equals]': String(id) }),
        sort: '-updatedAt',
        limit: '1',
      }),
    ).docs
    saver.update({ stored: await requestDocument('GET', path) })
    if (!theirs || !(await saver.overwrite(revisionOf(theirs.version))))
      throw new Error('That did not work. Your text is still here, not yet saved.')
    if (keep === 'theirs') {
      // With their revision put back, the other editor types on undisturbed.
      const query = { revision: saver.revision, nextRevision: revisionOf(theirs.version) }
      await reset(await requestDocument('POST', `${entity}/versions/${theirs.id}`, query))
    }
    closeModal(CONFLICT_DIALOG)
  }
  function choose(keep: 'mine' | 'theirs') {
    setBusy(true)
    resolve(keep)
      .catch((error: unknown) => toast.error(error instanceof Error ? error.message : 'Failed'))
      .finally(() => setBusy(false))
  }

  if (!isModalOpen(CONFLICT_DIALOG)) return null
  return (
    <Modal slug={CONFLICT_DIALOG} className="confirmation-modal" closeOnBlur={false}>
      <div className="confirmation-modal__wrapper">
        {/* It takes the focus, or the writer's next space would press a button. */}
        <div className="confirmation-modal__content" tabIndex={0}>
          <h1>Someone else is editing this</h1>
          <p>
            Another person, or another tab of yours, has saved changes since you opened it. Choose
            which text to go on with. The other is kept under Versions.
          </p>
        </div>
        <div className="confirmation-modal__controls">
          <Button
            buttonStyle="secondary"
            size="large"
            disabled={busy}
            onClick={() => choose('mine')}
          >
            Keep mine
          </Button>
          <Button size="large" disabled={busy} onClick={() => choose('theirs')}>
            Use theirs
          </Button>
        </div>
      </div>
    </Modal>
  )
}
