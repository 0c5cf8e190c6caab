'use client'

import { useDocumentInfo, useDocumentTitle } from '@payloadcms/ui'
import { useEffect } from 'react'
import { formatListDay, isDay } from '@/domain/clinic-time'

/** Heads a record's page in words where Payload would show "[Untitled]", an id or a stored date. */
export function RecordTitle({ kind }: { kind: string }) {
  const { id } = useDocumentInfo()
  const { title, setDocumentTitle } = useDocumentTitle()
  useEffect(() => {
    if (title === '[Untitled]' || title === id)
      setDocumentTitle(id ? kind : `New ${kind.toLowerCase()}`)
    else if (isDay(title)) setDocumentTitle(formatListDay(title))
  })
  return null
}
