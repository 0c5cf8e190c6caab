import type {
  CollectionAfterLoginHook,
  CollectionBeforeLoginHook,
  CollectionBeforeOperationHook,
  PayloadRequest,
} from 'payload'
import type { User } from '@/payload-types'
import { depsFor } from '@/server/deps'
import { visitorOf } from '@/server/http/visitor'
import { giveBack, spend, trySpend } from '@/server/limits'
import { refuse, showRefusal } from '@collections/errors'

export const visitorKey = (req: PayloadRequest) =>
  visitorOf(req.headers, depsFor(req.payload).settings.TRUSTED_PROXY_HOPS).key

const accountKey = (email: unknown) => String(email).trim().toLowerCase().slice(0, 254)
const attemptKey = (req: PayloadRequest, email: unknown) =>
  `${visitorKey(req)} ${accountKey(email)}`

/** Counted before the password is tried, so that guesses sent all at once are counted too. */
export const countSignIn: CollectionBeforeOperationHook = async (hook) => {
  if (hook.operation !== 'login') return
  await spend(
    depsFor(hook.req.payload).db,
    'failedSignIn',
    attemptKey(hook.req, hook.args.data.email),
  ).catch(showRefusal)
}

export const forgiveSignIn: CollectionAfterLoginHook<User> = ({ req, user }) =>
  giveBack(depsFor(req.payload).db, 'failedSignIn', attemptKey(req, user.email))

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
