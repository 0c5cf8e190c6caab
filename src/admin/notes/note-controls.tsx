'use client'

import { Link, SaveButton, toast, useDocumentInfo, useForm, useFormModified } from '@payloadcms/ui'
import { useRouter } from 'next/navigation'
import { useEffect } from 'react'
import { ConflictDialog } from '@/admin/drafts/conflict-dialog'
import { showFailure } from '@/admin/drafts/draft-buttons'
import { SaveStatus } from '@/admin/drafts/save-status'
import { useAutosave } from '@/admin/drafts/use-autosave'
import { useDraft } from '@/admin/drafts/use-draft'
import { useLeaveWarning } from '@/admin/drafts/use-leave-warning'
import { callRest } from '@/admin/use-action'
import { useFormText } from '@/admin/fields/use-form-text'
import { isBlank } from '@/domain/notes/visit-note'
import { useNoteContent } from './use-note-content'

/** Without drafts, a modified form brings Payload's own warnings, which know nothing of these saves. */
function useNeverModified() {
  const [{ setModified }, modified] = [useForm(), useFormModified()]
  useEffect(() => {
    if (modified) setModified(false)
  }, [modified, setModified])
}

function Autosaving({ id }: { id: string }) {
  const { saver, path } = useDraft()
  const [router, note, patient] = [useRouter(), useNoteContent(), useFormText('patient')]
  const neverSaved = useDocumentInfo().versionCount <= 1
  useAutosave()
  useLeaveWarning(saver)
  useNeverModified()

  async function discard() {
    await saver.flush()
    await callRest('DELETE', path)
    toast.success('The empty note was discarded')
    router.replace(`/admin/collections/patients/${patient}`)
  }
  return (
    <div className="draft-status note-controls">
      <SaveStatus saved="Saved" />
      <div className="actions">
        {(note.advice?.trim() || note.medicines?.trim()) && (
          <Link href={`/admin/advice/${id}`} prefetch={false}>
            Print advice
          </Link>
        )}
        {neverSaved && isBlank(note) && (
          <button type="button" onClick={() => void discard().catch(showFailure('Not discarded'))}>
            Discard
          </button>
        )}
      </div>
      <ConflictDialog />
    </div>
  )
}

/** In place of Payload's Save, which stays for its own form of a new note. */
export function NoteControls() {
  const { id } = useDocumentInfo()
  return id ? <Autosaving id={String(id)} /> : <SaveButton />
}
