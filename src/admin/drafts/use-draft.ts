'use client'

import { useDocumentInfo, useForm } from '@payloadcms/ui'
import { useSyncExternalStore } from 'react'
import { requestDocument } from './draft-api'
import { DraftSaver } from './draft-saver'

/** One for each open form. Payload renders the status and the buttons with no common parent of ours. */
const savers = new WeakMap<object, DraftSaver>()

function saverFor(form: object, method: string, path: string) {
  const saver =
    savers.get(form) ?? new DraftSaver((query, data) => requestDocument(method, path, query, data))
  savers.set(form, saver)
  return saver
}

/** The saver of the collection document or global that is being edited, and its state. */
export function useDraft() {
  const { id, collectionSlug, globalSlug = '' } = useDocumentInfo()
  const entity = collectionSlug ?? `globals/${globalSlug}`
  const path = collectionSlug ? `${entity}/${String(id)}` : entity
  const saver = saverFor(useForm().getData, collectionSlug ? 'PATCH' : 'POST', path)
  const read = () => saver.state
  return { saver, entity, path, ...useSyncExternalStore(saver.subscribe, read, read) }
}
