'use client'

import { useRouter } from 'next/navigation'
import { warnIfOffline } from '@/admin/connection'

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
          target.value >= '2000' &&
          !warnIfOffline() &&
          router.push(`/admin?view=${view}&date=${target.value}`)
        }
      />
      <button type="button" className="diary-bar__long" onClick={() => print()}>
        Print
      </button>
    </>
  )
}
