'use client'

import { usePathname } from 'next/navigation'
import { UNEXPECTED } from '@/domain/errors'

const MESSAGES: [RegExp, string][] = [
  [/\/posts\/./, 'Failed to fetch blog'],
  [/\/contact-submissions/, 'Error fetching contact submissions: the server could not read them'],
  [/\/appointments|^\/admin$/, 'Failed to load appointments'],
]

/** Gives a fixed reason, because the database's own message can quote a patient. */
export function LoadError() {
  const pathname = usePathname()
  return (
    <main className="sign-in">
      <h2 role="alert">{MESSAGES.find(([path]) => path.test(pathname))?.[1] ?? UNEXPECTED}</h2>
      <div className="actions">
        <button type="button" className="main" onClick={() => location.reload()}>
          Try again
        </button>
      </div>
    </main>
  )
}
