export const UNREACHABLE = 'Please check your connection and try again.'

/** One text field of an answer. Checked by hand, because zod would add 20 KB to the page. */
async function ask(path: string, field: string, init?: RequestInit) {
  const response = await fetch(`/api/auth/${path}`, {
    ...init,
    signal: AbortSignal.timeout(20_000),
  })
  const answer: unknown = await response.json()
  const value: unknown = answer instanceof Object && Reflect.get(answer, field)
  if (typeof value !== 'string') throw new Error(`The answer has no ${field}`)
  return value
}

/**
 * Posts to next-auth, and gives its verdict: `error` is its code for a refusal. Null if no verdict
 * came. Its own client answers a lost connection by leaving for the browser's error page.
 */
export async function postToAuth(path: string, fields: Record<string, string> = {}) {
  try {
    const csrfToken = await ask('csrf', 'csrfToken')
    const body = new URLSearchParams({ ...fields, csrfToken, json: 'true' })
    const url = await ask(path, 'url', { method: 'POST', body })
    const { searchParams } = new URL(url, location.origin)
    return searchParams.has('csrf') ? null : { error: searchParams.get('error') }
  } catch {
    return null
  }
}
