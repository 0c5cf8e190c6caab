'use client'

import { useRouter } from 'next/navigation'
import { useEffect, useEffectEvent, useRef } from 'react'
import { warnIfOffline } from '@/admin/connection'

export function DateAndPrint({ view, date }: { view: string; date: string }) {
  const router = useRouter()
  const box = useRef<HTMLInputElement>(null)
  function goTo(chosen = '') {
    if (chosen >= '2000' && !warnIfOffline()) router.push(`/admin?view=${view}&date=${chosen}`)
  }
  // React misses a date that was chosen before the page was hydrated.
  const catchUp = useEffectEvent(() => {
    if (box.current?.value !== date) goTo(box.current?.value)
  })
  useEffect(() => catchUp(), [])
  return (
    <>
      <input
        key={date}
        ref={box}
        type="date"
        aria-label="Go to date"
        defaultValue={date}
        onChange={({ target }) => goTo(target.value)}
      />
      <button type="button" className="diary-bar__long" onClick={() => print()}>
        Print
      </button>
    </>
  )
}
