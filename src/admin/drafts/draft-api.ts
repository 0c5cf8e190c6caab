import * as z from 'zod/mini'
import { SECOND } from '@/domain/clinic-time'

export type Values = Record<string, unknown>

const TIMEOUT = 30 * SECOND
/** The status of a request that got no response. */
export const UNREACHABLE = 0

const values = z.record(z.string(), z.unknown())
const fieldError = z.object({ path: z.string(), message: z.string() })
const refusal = z.object({
  errors: z.array(
    z.object({
      message: z.string(),
      data: z.optional(z.object({ errors: z.optional(z.array(fieldError)) })),
    }),
  ),
})

export class SaveError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly fields: z.infer<typeof fieldError>[] = [],
  ) {
    super(message)
  }
}

/** Calls Payload's REST for a document, and throws a `SaveError` that says what went wrong. */
export async function requestDocument(
  method: string,
  path: string,
  query: Record<string, string> = {},
  data?: Values,
): Promise<Values> {
  const response = await fetch(`/api/${path}?${new URLSearchParams({ depth: '0', ...query })}`, {
    method,
    headers: { 'Content-Type': 'application/json' },
    body: data && JSON.stringify(data),
    signal: AbortSignal.timeout(TIMEOUT),
  }).catch(() => {
    throw new SaveError(UNREACHABLE, 'No connection.')
  })
  const body = values.safeParse(await response.json().catch(() => null)).data
  if (response.ok && body) return values.safeParse(body.doc ?? body.result).data ?? body
  if (response.ok) throw new SaveError(UNREACHABLE, 'No connection.')
  if (response.status === 401 || response.status === 403)
    throw new SaveError(response.status, 'You are signed out. Sign in again in another tab.')
  if (response.status === 404)
    throw new SaveError(404, 'Someone has deleted this. Copy your text before you leave.')
  const error = refusal.safeParse(body).data?.errors[0]
  throw new SaveError(response.status, error?.message ?? 'The server failed.', error?.data?.errors)
}
