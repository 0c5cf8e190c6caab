'use client'

import { toast, useFormModified } from '@payloadcms/ui'
import { useRouter } from 'next/navigation'
import { useState, useTransition } from 'react'
import * as z from 'zod/mini'
import { NO_ANSWER, OFFLINE, serverAnswers } from './connection'

const refusal = z.object({ errors: z.array(z.looseObject({ message: z.string() })) })

/** An invalid field's own message is nested in the general one, in the same shape. */
function reasonIn(body: unknown): string | undefined {
  const first = refusal.safeParse(body).data?.errors[0]
  return first && (reasonIn(first.data) ?? first.message)
}

/** Calls Payload's REST, and throws the server's own reason if it refuses. */
export async function callRest(method: string, path: string, data?: object): Promise<unknown> {
  const response = await fetch(`/api/${path}`, {
    method,
    ...(data instanceof FormData
      ? { body: data }
      : { headers: { 'Content-Type': 'application/json' }, body: data && JSON.stringify(data) }),
  }).catch(() => {
    throw new Error(navigator.onLine ? NO_ANSWER : OFFLINE)
  })
  const body: unknown = await response.json().catch(() => null)
  if (response.ok) return body
  throw new Error(reasonIn(body))
}

/** Runs a button's work, shows a toast with the result, and refreshes the screen. */
export function useAction() {
  const router = useRouter()
  const [sending, setSending] = useState(false)
  const [refreshing, startRefresh] = useTransition()
  // On a record's page, a refresh would refill its form and drop what was typed.
  const isEditing = useFormModified()

  async function run<Result>(
    work: () => Promise<Result>,
    done: string | ((result: Result) => string),
    failed: string,
  ) {
    setSending(true)
    const ok = await work().then(
      (result) => !!toast.success(typeof done === 'string' ? done : done(result)),
      (error: unknown) =>
        !toast.error(failed, { description: error instanceof Error ? error.message : undefined }),
    )
    if (!isEditing && (ok || (await serverAnswers()))) startRefresh(() => router.refresh())
    setSending(false)
    return ok
  }
  return { busy: sending || refreshing, run }
}
