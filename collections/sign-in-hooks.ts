import type {
  CollectionAfterLoginHook,
  CollectionBeforeOperationHook,
  PayloadRequest,
} from 'payload'
import type { User } from '@/payload-types'
import { depsFor } from '@/server/deps'
import { visitorOf } from '@/server/http/visitor'
import { giveBack, spend } from '@/server/limits'
import { showRefusal } from './errors'

function attemptKey(req: PayloadRequest, email: unknown) {
  const visitor = visitorOf(req.headers, depsFor(req.payload).settings.TRUSTED_PROXY_HOPS)
  return `${visitor.key} ${String(email).trim().toLowerCase().slice(0, 254)}`
}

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
