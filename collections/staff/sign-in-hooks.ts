import type {
  CollectionAfterLoginHook,
  CollectionBeforeLoginHook,
  CollectionBeforeOperationHook,
  PayloadRequest,
} from 'payload'
import type { User } from '@/payload-types'
import { depsFor } from '@/server/deps'
import { isKnownBrowser, knownBrowserCookie } from '@/server/http/known-browser'
import { visitorOf } from '@/server/http/visitor'
import { giveBack, spend, trySpend } from '@/server/limits'
import { refuse, showRefusal } from '@collections/errors'

export const visitorKey = (req: PayloadRequest) =>
  visitorOf(req.headers, depsFor(req.payload).settings.TRUSTED_PROXY_HOPS).key

const accountKey = (email: unknown) => String(email).trim().toLowerCase().slice(0, 254)
const attemptKey = (req: PayloadRequest, email: unknown) =>
  `${visitorKey(req)} ${accountKey(email)}`

const accountLimit = ({ payload, headers }: PayloadRequest, account: string) =>
  isKnownBrowser(depsFor(payload).settings, headers, account)
    ? 'knownBrowserSignIn'
    : 'newBrowserSignIn'

/** Counted before the password is tried, so that guesses sent all at once are counted too. */
export const countSignIn: CollectionBeforeOperationHook = async (hook) => {
  if (hook.operation !== 'login') return
  const { req } = hook
  const { db } = depsFor(req.payload)
  const account = accountKey(hook.args.data.email)
  await spend(db, 'failedSignIn', attemptKey(req, account)).catch(showRefusal)
  await spend(db, accountLimit(req, account), account).catch((error: unknown) =>
    showRefusal(error, 'To get in now, reset your password.'),
  )
  req.context.signInCounted = true
}

/** Also runs when a reset link signs someone in. */
export const forgiveSignIn: CollectionAfterLoginHook<User> = async ({ req, user }) => {
  const { db, settings } = depsFor(req.payload)
  const account = accountKey(user.email)
  if (req.context.signInCounted) {
    await giveBack(db, 'failedSignIn', attemptKey(req, account))
    await giveBack(db, accountLimit(req, account), account)
  }
  req.responseHeaders ??= new Headers()
  req.responseHeaders.append('Set-Cookie', knownBrowserCookie(settings, account))
}

export const refusePending: CollectionBeforeLoginHook<User> = async ({ user, req }) => {
  // Payload writes back the user that it read before checking the password, which would undo a
  // demotion made meanwhile. So the role is read again, outside that transaction.
  const stored = await req.payload.findByID({
    collection: 'users',
    id: user.id,
    disableErrors: true,
  })
  if (user.role === 'pending' || stored?.role !== user.role)
    throw refuse(
      'FORBIDDEN',
      `You don't have admin privileges.${user.role === 'pending' ? ' Your account is waiting for approval, and we will e-mail you when it is approved.' : ''}`,
    )
}

/** Past the limit nothing happens at all, so the last link that was sent keeps working. */
export const countPasswordReset: CollectionBeforeOperationHook = async (hook) => {
  if (hook.operation !== 'forgotPassword') return
  const { db } = depsFor(hook.req.payload)
  await spend(db, 'accountMail', visitorKey(hook.req)).catch(showRefusal)
  if (!(await trySpend(db, 'mailToOneAddress', `staff ${accountKey(hook.args.data.email)}`))) {
    throw refuse(
      'TOO_MANY_REQUESTS',
      'Five links have been asked for in the last hour. Please use the newest one.',
    )
  }
}
