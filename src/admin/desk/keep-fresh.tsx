'use client'

import { useRouter } from 'next/navigation'
import { useEffect, useState } from 'react'
import { serverAnswers } from '@/admin/connection'

const REFRESH_MS = 10_000

/** A dialog keeps the revision that it was opened on, and nothing shifts under a dragged visit. */
const isInUse = () => !!document.querySelector('.desk-popup, [data-dragged=true]')

/** New bookings appear without a reload. */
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
      if (answers && !signal.aborted && !isInUse()) router.refresh()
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
