import type { Payload } from 'payload'
import { backOff } from '@/server/db/transaction'
import { tooLarge, withSmallBody } from './small-body'

/** What the admin's REST answers when its transaction lost a race, and so wrote nothing. */
export const LOST_RACE_STATUS = 503
const ATTEMPTS = 12

/**
 * What Payload's REST lacks: a limit on what a stranger may send, and a second try after a write
 * conflict. Only staff may send more than the public limit, and then for uploads and posts.
 */
export async function guardRest(
  payload: Payload,
  request: Request,
  handle: (request: Request) => Promise<Response>,
) {
  const mayBeLarge = /^\/api\/(media|posts)(\/|$)/.test(new URL(request.url).pathname)
  if (mayBeLarge && (await payload.auth({ headers: request.headers })).user) return handle(request)

  const small = await withSmallBody(request)
  if (!small) return tooLarge()
  for (let attempt = 1; ; attempt++) {
    const response = await handle(small.body ? small.clone() : small)
    if (response.status !== LOST_RACE_STATUS || attempt === ATTEMPTS) return response
    await backOff(attempt)
  }
}
