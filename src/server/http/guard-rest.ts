import { MALFORMED } from '@/domain/errors'
import { isClinician, writesPosts } from '@/domain/staff/roles'
import { backOff } from '@/server/db/transaction'
import { watchDatabase } from '@/server/db/watch-database'
import type { Deps } from '@/server/deps'
import { forgetCalendar } from '@/server/schedule/recent-calendar'
import { hasForeignOrigin, wrongOrigin } from './foreign-origin'
import { loadRedirects } from './redirects'
import { tooLarge, withSmallBody } from './small-body'
import { unavailable } from './unavailable'

/** What the admin's REST answers when its transaction lost a race, and so wrote nothing. */
export const LOST_RACE_STATUS = 503
/** About five seconds of them: every booking for one date waits for the same lock. */
const ATTEMPTS = 40

/** Unlike a patient's procedures, a save by staff is not always safe to repeat. */
const OUTCOME_UNKNOWN =
  'The database is not answering. Please wait a minute, and check whether this was saved before you try again.'

type Handle = (request: Request) => Promise<Response>

/**
 * What Payload's REST lacks: a limit on what a stranger may send, and a second try after a write
 * conflict. Only staff may send more than the public limit, and then for uploads, posts, pages and notes.
 */
async function guardWrite(deps: Deps, request: Request, handle: Handle) {
  const [{ payload, settings }, { pathname }] = [deps, new URL(request.url)]
  // Payload ignores a cookie sent from another site, but would let that site's form sign a browser in.
  if (!request.headers.has('authorization') && hasForeignOrigin(settings, request))
    return Response.json({ errors: [{ message: wrongOrigin(settings) }] }, { status: 403 })

  const largeCollection = /^\/api\/(media|posts|pages|visit-notes|patient-files|import)(\/|$)/.exec(
    pathname,
  )?.[1]
  const user = largeCollection ? (await payload.auth({ headers: request.headers })).user : null
  // An upload writes its files outside the transaction, so it is not repeated.
  if (writesPosts(user) && largeCollection === 'media') return handle(request)
  // It checks the role before it reads the body, and has a limit of its own.
  if (largeCollection === 'import') return handle(request)

  const read = await withSmallBody(
    request,
    writesPosts(user) || isClinician(user) ? Infinity : undefined,
  )
  if (!read) return tooLarge()
  for (let attempt = 1; ; attempt++) {
    // Payload's hooks run before the commit; this is the first place after it.
    const response = await handle(read.body ? read.clone() : read).finally(forgetCalendar)
    if (response.ok && pathname.startsWith('/api/redirects')) await loadRedirects(deps)
    if (response.status !== LOST_RACE_STATUS || attempt === ATTEMPTS) return response
    await backOff(attempt)
  }
}

/** Payload parses a method override's JSON outside its own error handling. */
function refuseBadJson(error: unknown) {
  if (!(error instanceof Error) || error.name !== 'SyntaxError') throw error
  return Response.json({ errors: [{ message: MALFORMED }] }, { status: 400 })
}

export function guardRest(deps: Deps, request: Request, handle: Handle) {
  if (request.method === 'GET' || request.method === 'HEAD')
    return watchDatabase(deps.db, () => handle(request), unavailable)
  return watchDatabase(
    deps.db,
    () => guardWrite(deps, request, handle).catch(refuseBadJson),
    () => unavailable(OUTCOME_UNKNOWN),
  )
}
