'use client'

import type { ReactNode, SubmitEvent } from 'react'
import { useAction } from '@/admin/use-action'

interface QuickFormProps<Result> {
  save: (values: Record<string, FormDataEntryValue>) => Promise<Result>
  label: string
  done: string | ((result: Result) => string)
  failed: string
  onDone: () => void
  children: ReactNode
}

export function QuickForm<Result>(props: QuickFormProps<Result>) {
  const { save, label, done, failed, onDone, children } = props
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
