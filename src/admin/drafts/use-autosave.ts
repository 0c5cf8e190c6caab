'use client'

import { useAllFormFields, useDocumentEvents, useDocumentInfo, useForm } from '@payloadcms/ui'
import type { FormState } from 'payload'
import { reduceFieldsToValues } from 'payload/shared'
import { useEffect, useEffectEvent, useRef } from 'react'
import { requestDocument, type Values } from './draft-api'
import { useDraft } from './use-draft'

const BOOKKEEPING = ['_status', 'revision', 'updatedAt', 'createdAt']

/** An empty field is sent as null, since the server keeps the old value of one that is left out. */
function valuesOf(fields: FormState): Values {
  const values: Values = reduceFieldsToValues(fields, true)
  return Object.fromEntries(
    Object.entries(values)
      .filter(([name]) => !BOOKKEEPING.includes(name))
      .sort(([a], [b]) => a.localeCompare(b))
      .map(([name, value]) => [name, value ?? null]),
  )
}

export const revisionOf = ({ revision }: Values) => (typeof revision === 'string' ? revision : '')

const isPlain = (value: unknown) => value === null || typeof value !== 'object'

/** What the server changed, such as a slug or a date, in fields that the writer has since left alone. */
function serverChanges(doc: Values, sent: Values, now: Values) {
  return Object.entries(sent).flatMap(([name, value]) => {
    const saved = doc[name]
    const changed = saved !== undefined && (saved || null) !== (value || null)
    const untouched = now[name] === value && document.activeElement?.id !== `field-${name}`
    return changed && untouched && isPlain(value) && isPlain(saved) ? [[name, saved] as const] : []
  })
}

/** Connects Payload's form to its saver. Call it once in a form. */
export function useAutosave() {
  const { saver, path, unsaved } = useDraft()
  const [fields, dispatchFields] = useAllFormFields()
  const { getFields, setModified } = useForm()
  const info = useDocumentInfo()
  const { reportUpdate } = useDocumentEvents()

  // Payload refills the form from the server on opening, on a refresh and after a revert.
  const loaded = fields.updatedAt?.initialValue
  const lastLoaded = useRef<unknown>(null)
  useEffect(() => {
    if (lastLoaded.current === loaded) saver.track(valuesOf(fields))
    else {
      const revision = revisionOf({ revision: fields.revision?.value })
      saver.start(valuesOf(fields), revision, fields._status?.value !== 'published')
    }
    lastLoaded.current = loaded
  }, [saver, fields, loaded])

  // Payload's Duplicate asks first while this is set.
  useEffect(() => setModified(unsaved), [setModified, unsaved])

  const onSaved = useEffectEvent((doc: Values, sent: Values, versionAdded: boolean) => {
    const changes = serverChanges(doc, sent, valuesOf(getFields()))
    for (const [name, value] of changes) dispatchFields({ type: 'UPDATE', path: name, value })
    if (versionAdded) info.incrementVersionCount()
    // The live preview refreshes on this. A relationship field with a value throws if it has no `doc`.
    reportUpdate({
      doc: { id: info.id ?? '' },
      id: info.id,
      entitySlug: info.collectionSlug ?? info.globalSlug ?? '',
      operation: 'update',
      updatedAt: String(doc.updatedAt),
    })
    return Object.fromEntries(changes)
  })

  useEffect(() => {
    let open = true
    const stopListening = saver.onSaved((...saved) => onSaved(...saved))
    const save = () => void saver.flush()
    const opened = saver.revision
    Promise.all([requestDocument('GET', path), requestDocument('GET', path, { draft: 'true' })])
      .then(([stored, latest]) => {
        saver.update({ stored: saver.state.stored ?? stored })
        // The browser's Back button shows the form as it was first loaded.
        const untouched = !saver.state.unsaved && saver.revision === opened
        if (open && untouched && revisionOf(latest) !== opened) location.reload()
      })
      // The status then comes from the page, and the next save reports the connection.
      .catch(() => null)

    addEventListener('online', save)
    document.addEventListener('visibilitychange', save)
    return () => {
      open = false
      stopListening()
      removeEventListener('online', save)
      document.removeEventListener('visibilitychange', save)
      // The saver outlives the form, and goes on retrying.
      save()
    }
  }, [saver, path])
}
