'use client'

import { useRouter } from 'next/navigation'
import { useEffect, useState } from 'react'
import { serverAnswers } from '@/admin/connection'

const REFRESH_MS = 10_000

/** New bookings appear without a reload. It waits while a dialog is open, so that a form there keeps its revision. */
export function KeepFresh() {
  const router = useRouter()
  const [connected, setConnected] = useState(true)
  useEffect(() => {
    const listening = new AbortController()
    const { signal } = listening
    async function refresh() {
      if (document.hidden) return
      const answers = await serverAnswers()
      setConnected(answers)
      if (answers && !signal.aborted && !document.querySelector('.desk-popup')) router.refresh()
    }
    const timer = setInterval(() => void refresh(), REFRESH_MS)
    for (const type of ['visibilitychange', 'online', 'offline'])
      addEventListener(type, () => void refresh(), { signal })
    return () => {
      clearInterval(timer)
      listening.abort()
    }
  }, [router])
  return connected ? null : (
    <p role="status" className="connection-lost">
      No connection. This screen may be out of date.
    </p>
  )
}
