'use client'

import { RefreshRouteOnSave } from '@payloadcms/live-preview-react'
import { useRouter } from 'next/navigation'
import { useCallback } from 'react'
import { useInBrowser } from './use-in-browser'

export function PreviewBanner() {
  const router = useRouter()
  const refresh = useCallback(() => router.refresh(), [router])
  const inBrowser = useInBrowser()
  return (
    <p
      role="status"
      className="sticky top-16 z-10 bg-brass-light px-5 py-1.5 text-center text-sm text-forest-deep lg:top-20"
    >
      <strong>Preview</strong> of the latest draft. Only staff see this.
      {inBrowser && <RefreshRouteOnSave refresh={refresh} serverURL={location.origin} />}
    </p>
  )
}
