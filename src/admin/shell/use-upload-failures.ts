import { useEffect } from 'react'
import { NO_ANSWER } from '@/admin/connection'

const isUpload = (...[address, options]: Parameters<typeof fetch>) =>
  options?.method === 'POST' && typeof address === 'string' && /^\/api\/media(\?|$)/.test(address)

/**
 * Payload's Bulk Upload counts a file as saved when its request fails or the answer is not JSON, and
 * has no hook for either. This turns both into a refusal, so that the file stays listed.
 */
export function useUploadFailures() {
  useEffect(() => {
    const send = window.fetch.bind(window)
    async function upload(...request: Parameters<typeof fetch>) {
      try {
        const response = await send(...request)
        await response.clone().json()
        return response
      } catch {
        return Response.json({ errors: [{ message: NO_ANSWER }] }, { status: 502 })
      }
    }
    window.fetch = (...request) => (isUpload(...request) ? upload(...request) : send(...request))
    return () => void (window.fetch = send)
  }, [])
}
