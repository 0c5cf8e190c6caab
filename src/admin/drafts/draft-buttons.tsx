'use client'

import {
  ConfirmationModal,
  FormSubmit,
  PopupList,
  toast,
  useDocumentInfo,
  useEditDepth,
  useForm,
  useHotkey,
  useModal,
} from '@payloadcms/ui'
import { useState } from 'react'
import { useFormText } from '@/admin/fields/use-form-text'
import { futureTime, publicationOf } from '@/domain/posts/publication'
import { SaveError, UNREACHABLE } from './draft-api'
import { unpublishWords } from './draft-words'
import { useDraft } from './use-draft'

const SCHEDULE_DIALOG = 'draft-schedule'
const UNPUBLISH_DIALOG = 'draft-unpublish'

export const showFailure = (outcome: string) => (error: unknown) => {
  // The request may have arrived even so.
  if (error instanceof SaveError && error.status === UNREACHABLE)
    toast.error('No answer from the server. Try again when you are connected.')
  else toast.error(outcome, { description: error instanceof Error ? error.message : undefined })
}

/** The rich-text editor hands its text to the form in idle time, at most half a second late. */
const afterEditorCatchesUp = () =>
  new Promise((resolve) => {
    const afterRender = () => setTimeout(resolve, 50)
    if ('requestIdleCallback' in window) requestIdleCallback(afterRender, { timeout: 500 })
    else afterRender()
  })

export function SaveDraftButton() {
  const { saver } = useDraft()
  async function save() {
    await afterEditorCatchesUp()
    if (await saver.flush(true)) toast.success('Saved')
    else toast.error('Not saved', { description: saver.state.problem?.message })
  }
  useHotkey({ cmdCtrlKey: true, editDepth: useEditDepth(), keyCodes: ['s'] }, (event) => {
    event.preventDefault()
    void save()
  })
  return (
    <FormSubmit
      buttonId="action-save-draft"
      buttonStyle="secondary"
      type="button"
      onClick={() => void save()}
    >
      Save Draft
    </FormSubmit>
  )
}

/** Where the form has a `publishedDate`, one in the future makes this Schedule. */
export function PublishButton() {
  const { saver, unsaved, hasDraft, stored } = useDraft()
  const { dispatchFields, setSubmitted } = useForm()
  const { openModal } = useModal()
  const [busy, setBusy] = useState(false)
  const time = futureTime(useFormText('publishedDate'))
  const { hasPublishedDoc } = useDocumentInfo()
  // The page says enough until the stored document has been fetched.
  const isLive = stored ? publicationOf(stored).state === 'live' : hasPublishedDoc

  async function publish() {
    setBusy(true)
    await afterEditorCatchesUp()
    try {
      toast.success(publicationOf(await saver.publish()).label)
      setSubmitted(false)
    } catch (error) {
      const errors = error instanceof SaveError ? error.fields : []
      dispatchFields({ type: 'ADD_SERVER_ERRORS', errors })
      setSubmitted(errors.length > 0)
      showFailure('Not published')(error)
    }
    setBusy(false)
  }
  return (
    <>
      <FormSubmit
        buttonId="action-save"
        type="button"
        disabled={busy || !(unsaved || hasDraft)}
        onClick={() => (time && isLive ? openModal(SCHEDULE_DIALOG) : void publish())}
      >
        {time ? 'Schedule' : isLive ? 'Publish changes' : 'Publish'}
      </FormSubmit>
      <ConfirmationModal
        modalSlug={SCHEDULE_DIALOG}
        heading="Take this offline until then?"
        body={`Its published date is in the future, so readers will not find it until ${time ?? ''}, India time. To keep it online, cancel and clear the date.`}
        confirmLabel="Take offline and schedule"
        onConfirm={publish}
      />
    </>
  )
}

/** Payload's own refills the form from an older copy, which would undo the latest typing. */
export function UnpublishButton() {
  const { saver, stored, entity } = useDraft()
  const { openModal } = useModal()
  const words = unpublishWords(entity)
  const unpublish = () =>
    saver.unpublish().then(() => void toast.success(words.done), showFailure(words.failed))
  return (
    <>
      {stored?._status === 'published' && (
        <PopupList.Button id="action-unpublish" onClick={() => openModal(UNPUBLISH_DIALOG)}>
          {words.action}
        </PopupList.Button>
      )}
      <ConfirmationModal
        modalSlug={UNPUBLISH_DIALOG}
        heading={words.question}
        body={words.effect}
        onConfirm={unpublish}
      />
    </>
  )
}
