'use client'

import { useDocumentInfo } from '@payloadcms/ui'
import { useRouter } from 'next/navigation'
import { useEffect, useRef } from 'react'

/**
 * Payload does not render a server panel again after a save. A refresh does, but also refills the
 * form, so it is asked for only when one of the fields that the panel shows has changed.
 */
export function RefreshAfterSave({ of }: { of: string[] }) {
  const [router, { data }] = [useRouter(), useDocumentInfo()]
  const saved = JSON.stringify(of.map((name): unknown => data?.[name] || null))
  const shown = useRef(saved)
  useEffect(() => {
    if (shown.current !== saved) router.refresh()
    shown.current = saved
  }, [saved, router])
  return null
}
