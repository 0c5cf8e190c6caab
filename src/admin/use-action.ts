'use client'

import { toast } from '@payloadcms/ui'
import { useRouter } from 'next/navigation'
import { useState, useTransition } from 'react'
import * as z from 'zod/mini'

const problem = z.object({ message: z.string() })
const failure = z.object({
  errors: z.array(
    z.extend(problem, { data: z.catch(z.object({ errors: z.array(problem) }), { errors: [] }) }),
  ),
})

/** Calls Payload's REST, and throws the server's own reason if it refuses. */
export async function callRest(method: string, path: string, data?: object): Promise<unknown> {
  const response = await fetch(`/api/${path}`, {
    method,
    headers: { 'Content-Type': 'application/json' },
    body: data && JSON.stringify(data),
  })
  const body: unknown = await response.json().catch(() => null)
  if (response.ok) return body
  const first = failure.safeParse(body).data?.errors[0]
  throw new Error(first?.data.errors[0]?.message ?? first?.message)
}

/** Runs one of staff's buttons: says how it went, and shows the screen afresh either way. */
export function useAction() {
  const router = useRouter()
  const [sending, setSending] = useState(false)
  const [refreshing, startRefresh] = useTransition()

  async function run(work: () => Promise<unknown>, done: string, failed: string) {
    setSending(true)
    const ok = await work().then(
      () => !!toast.success(done),
      (error: unknown) =>
        !toast.error(failed, { description: error instanceof Error ? error.message : undefined }),
    )
    setSending(false)
    startRefresh(() => router.refresh())
    return ok
  }
  return { busy: sending || refreshing, run }
}
