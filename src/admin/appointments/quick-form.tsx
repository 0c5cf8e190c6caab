'use client'

import type { ReactNode, SubmitEvent } from 'react'
import { useAction } from '@/admin/use-action'

interface QuickFormProps {
  save: (values: Record<string, FormDataEntryValue>) => Promise<unknown>
  label: string
  done: string
  failed: string
  onDone: () => void
  children: ReactNode
}

export function QuickForm({ save, label, done, failed, onDone, children }: QuickFormProps) {
  const { busy, run } = useAction()
  async function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault()
    const values = Object.fromEntries(new FormData(event.currentTarget))
    if (await run(() => save(values), done, failed)) onDone()
  }
  return (
    <form className="quick-form" onSubmit={(event) => void submit(event)}>
      {children}
      <div className="actions">
        <button className="main" disabled={busy}>
          {label}
        </button>
      </div>
    </form>
  )
}
