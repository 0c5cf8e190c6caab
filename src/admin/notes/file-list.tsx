'use client'

import { toast } from '@payloadcms/ui'
import { useRef, useState } from 'react'
import * as z from 'zod/mini'
import { callRest } from '@/admin/use-action'
import { formatListDay } from '@/domain/clinic-time'
import { refusals } from '@/domain/refusals'
import { MOST_UPLOAD_BYTES } from '@/domain/uploads'

const listed = z.object({
  id: z.string(),
  title: z.nullish(z.string()),
  filename: z.string(),
  date: z.string(),
})
type Listed = z.infer<typeof listed>

async function upload(patient: string, file: File) {
  if (file.size > MOST_UPLOAD_BYTES) throw refusals.fileTooLarge()
  const form = new FormData()
  form.set('file', file)
  form.set('_payload', JSON.stringify({ patient }))
  return z.object({ doc: listed }).parse(await callRest('POST', 'patient-files', form)).doc
}

const showFailure = (outcome: string) => (error: unknown) =>
  void toast.error(outcome, { description: error instanceof Error ? error.message : undefined })

interface FileListProps {
  patientId: string
  stored: Listed[]
  today: string
  readOnly: boolean
}

/** It keeps its own list, since refreshing the page would refill the form around it. */
export function FileList({ patientId, stored, today, readOnly }: FileListProps) {
  const [files, setFiles] = useState(stored)
  const [busy, setBusy] = useState(false)
  const chooser = useRef<HTMLInputElement>(null)

  async function add(chosen: File[]) {
    setBusy(true)
    for (const file of chosen)
      await upload(patientId, file).then(
        (added) => setFiles((others) => [added, ...others]),
        showFailure(`${file.name} was not added`),
      )
    setBusy(false)
  }
  async function remove({ id, title }: Listed) {
    if (!confirm(`Remove ${title || 'this file'}? This cannot be undone.`)) return
    await callRest('DELETE', `patient-files/${id}`)
    setFiles((all) => all.filter((file) => file.id !== id))
  }
  return (
    <section className="note-section" aria-label="Photos and reports">
      <h3>Photos and reports</h3>
      <ul className="note-list">
        {files.map((file) => (
          <li key={file.id}>
            <span>
              <a href={`/api/patient-files/file/${file.filename}`} target="_blank" rel="noreferrer">
                <bdi>{file.title || 'Untitled'}</bdi>
              </a>{' '}
              <span className="quiet">
                {file.filename.endsWith('.pdf') ? 'PDF' : 'Photo'} · {formatListDay(file.date)}
              </span>
            </span>
            {file.date === today && !readOnly && (
              <span className="actions">
                <button
                  type="button"
                  className="danger"
                  aria-label={`Remove ${file.title ?? ''}`}
                  onClick={() => void remove(file).catch(showFailure('Not removed'))}
                >
                  Remove
                </button>
              </span>
            )}
          </li>
        ))}
      </ul>
      {!readOnly && (
        <div className="actions">
          <button type="button" disabled={busy} onClick={() => chooser.current?.click()}>
            {busy ? 'Adding…' : 'Add a photo or PDF'}
          </button>
        </div>
      )}
      <input
        ref={chooser}
        type="file"
        hidden
        multiple
        accept="image/jpeg,image/png,image/webp,application/pdf"
        onChange={({ target }) => {
          void add([...(target.files ?? [])])
          target.value = ''
        }}
      />
      <p className="quiet">Only practitioners and the owner can open these.</p>
    </section>
  )
}
