'use client'

import type { ReactNode } from 'react'
import { callRest, useAction } from './use-action'

interface ActionButtonProps {
  /** Sent one after another, each in a transaction of its own. A refusal does not stop the rest. */
  calls: { method: string; path: string; data?: object }[]
  done: string | (() => Promise<string>)
  failed?: string
  ask?: string
  className?: string
  pressed?: boolean
  onDone?: () => void
  children: ReactNode
}

export function ActionButton({
  calls,
  done,
  failed = 'That did not work',
  ask,
  className,
  pressed,
  onDone,
  children,
}: ActionButtonProps) {
  const { busy, run } = useAction()
  async function sendAll() {
    const failures: unknown[] = []
    for (const { method, path, data } of calls)
      await callRest(method, path, data).catch((error: unknown) => failures.push(error))
    if (failures.length > 0) throw failures[0]
    return typeof done === 'string' ? done : done()
  }
  async function press() {
    if (ask && !confirm(ask)) return
    if (await run(sendAll, (words) => words, failed)) onDone?.()
  }
  return (
    <button
      type="button"
      disabled={busy}
      aria-pressed={pressed}
      className={className}
      onClick={() => void press()}
    >
      {children}
    </button>
  )
}
