'use client'

import { toast } from '@payloadcms/ui'
import { useRouter } from 'next/navigation'
import { useState } from 'react'
import * as z from 'zod/mini'

const failure = z.object({ errors: z.array(z.object({ message: z.string() })) })

/** Calls Payload's REST, and throws the server's own reason if it refuses. */
export async function callRest(method: string, path: string, data?: object): Promise<unknown> {
  const response = await fetch(`/api/${path}`, {
    method,
    headers: { 'Content-Type': 'application/json' },
    body: data && JSON.stringify(data),
  })
  const body: unknown = await response.json().catch(() => null)
  if (!response.ok) throw new Error(failure.safeParse(body).data?.errors[0]?.message)
  return body
}

/** Runs one of staff's buttons: says how it went, and shows the screen afresh either way. */
export function useAction() {
  const router = useRouter()
  const [busy, setBusy] = useState(false)

  async function run(work: () => Promise<unknown>, done: string, failed: string) {
    setBusy(true)
    const ok = await work().then(
      () => !!toast.success(done),
      (error: unknown) =>
        !toast.error(failed, { description: error instanceof Error ? error.message : undefined }),
    )
    setBusy(false)
    router.refresh()
    return ok
  }
  return { busy, run }
}
