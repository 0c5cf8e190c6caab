'use client'

import { useDocumentInfo, useDocumentTitle, useStepNav } from '@payloadcms/ui'
import { useEffect } from 'react'
import { formatListDay, isDay } from '@/domain/clinic-time'

/** Heads a record's page in words where Payload would show "[Untitled]", an id or a stored date. */
export function RecordTitle() {
  const { id, docConfig } = useDocumentInfo()
  const { title, setDocumentTitle } = useDocumentTitle()
  const { stepNav, setStepNav } = useStepNav()
  const label = docConfig && 'labels' in docConfig && docConfig.labels.singular
  const kind = typeof label === 'string' ? label : 'Record'

  useEffect(() => {
    if (title === '[Untitled]' || title === id)
      setDocumentTitle(id ? kind : `New ${kind.toLowerCase()}`)
    // Deferred, since Payload's own effect runs after this one and sets the stored date again.
    else if (isDay(title)) queueMicrotask(() => setDocumentTitle(formatListDay(title)))

    if (stepNav.some((step) => step.label === id))
      setStepNav(stepNav.map((step) => (step.label === id ? { ...step, label: kind } : step)))
  })
  return null
}
