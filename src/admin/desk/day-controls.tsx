'use client'

import { useRouter } from 'next/navigation'
import { useEffect } from 'react'

const REFRESH_MS = 10_000

/** New bookings appear without a reload. It waits while a dialog is open, so that a form there keeps its revision. */
export function KeepFresh() {
  const router = useRouter()
  useEffect(() => {
    const refresh = () => {
      if (!document.hidden && navigator.onLine && !document.querySelector('.desk-popup'))
        router.refresh()
    }
    const timer = setInterval(refresh, REFRESH_MS)
    document.addEventListener('visibilitychange', refresh)
    return () => {
      clearInterval(timer)
      document.removeEventListener('visibilitychange', refresh)
    }
  }, [router])
  return null
}

export function DateAndPrint({ view, date }: { view: string; date: string }) {
  const router = useRouter()
  return (
    <>
      <input
        key={date}
        type="date"
        aria-label="Go to date"
        defaultValue={date}
        onChange={({ target }) =>
          target.value >= '2000' && router.push(`/admin?view=${view}&date=${target.value}`)
        }
      />
      <button type="button" onClick={() => print()}>
        Print
      </button>
    </>
  )
}
