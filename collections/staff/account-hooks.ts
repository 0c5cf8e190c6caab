import { ObjectId } from 'mongodb'
import {
  addDataAndFileToRequest,
  type CollectionAfterChangeHook,
  type CollectionBeforeChangeHook,
  type CollectionBeforeDeleteHook,
  type CollectionBeforeOperationHook,
  type Endpoint,
  type PayloadRequest,
} from 'payload'
import * as z from 'zod/mini'
import { newAccount, passwordField } from '@/domain/staff/staff-forms'
import type { User } from '@/payload-types'
import { sessionOf } from '@/server/db/session-of'
import { lostRace, lockKey } from '@/server/db/transaction'
import { depsFor } from '@/server/deps'
import { spend } from '@/server/limits'
import { logFailure } from '@/server/logging'
import { queueMail, SUPER_ADMINS } from '@/server/messages/queue-mail'
import { parseOrRefuse, refuse, showRefusal } from '@collections/errors'
import { visitorKey } from './sign-in-hooks'

export const registerEndpoint: Endpoint = {
  path: '/register',
  method: 'post',
  async handler(req) {
    await addDataAndFileToRequest(req)
    const account = parseOrRefuse(newAccount, req.data)
    await spend(depsFor(req.payload).db, 'accountMail', visitorKey(req)).catch(showRefusal)
    await req.payload
      .create({ collection: 'users', data: { ...account, role: 'pending' }, req })
      .catch(async (error: unknown) => {
        // `guardRest` retries the whole request.
        if (lostRace(error)) throw error
        // Checked after the failure, so that a concurrent registration is seen too.
        const { totalDocs } = await req.payload.count({
          collection: 'users',
          where: { email: { equals: account.email } },
        })
        if (totalDocs > 0)
          throw refuse(
            'BAD_REQUEST',
            'This address already has an account. Please login, or reset its password.',
          )
        logFailure(req, 'An account was not created', error)
        throw refuse('CONFLICT', 'Failed to create user account')
      })
    return Response.json({}, { status: 201 })
  },
}

export const requireLongPassword: CollectionBeforeOperationHook = ({ operation, args }) => {
  if (operation !== 'create' && operation !== 'update' && operation !== 'resetPassword') return
  const password = z.object({ password: z.string() }).safeParse(args.data).data?.password
  if (password || operation === 'resetPassword') parseOrRefuse(passwordField, password)
}

export const announceRegistration: CollectionAfterChangeHook<User> = async ({
  operation,
  doc,
  req,
}) => {
  if (operation === 'create' && doc.role === 'pending')
    await queueMail(depsFor(req.payload), await sessionOf(req), SUPER_ADMINS, {
      kind: 'staff-account',
      id: doc.id,
    })
}

export const announceApproval: CollectionAfterChangeHook<User> = async ({
  operation,
  doc,
  previousDoc,
  req,
}) => {
  if (operation === 'update' && previousDoc.role === 'pending' && doc.role !== 'pending')
    await queueMail(depsFor(req.payload), await sessionOf(req), doc.email, {
      kind: 'staff-approved',
      id: doc.id,
    })
}

/** The lock stops two super admins from removing each other at the same moment. */
async function keepOneSuperAdmin(req: PayloadRequest, leaving: string) {
  const [{ db }, session] = [depsFor(req.payload), await sessionOf(req)]
  await lockKey(db, session, 'super-admins')
  const remaining = await db.mongo
    .collection('users')
    .find({ role: 'super-admin' }, { session })
    .toArray()
  if (remaining.length === 1 && ObjectId.isValid(leaving) && remaining[0]?._id.equals(leaving)) {
    throw refuse('BAD_REQUEST', 'This is the last super admin. Make someone else one first.')
  }
}

export const guardRoleChange: CollectionBeforeChangeHook<User> = async ({
  data,
  originalDoc,
  req,
}) => {
  if (!originalDoc?.id || !data.role || data.role === originalDoc.role) return data
  await keepOneSuperAdmin(req, originalDoc.id)
  return data.role === 'pending' ? { ...data, sessions: [] } : data
}

export const guardRemoval: CollectionBeforeDeleteHook = ({ id, req }) =>
  keepOneSuperAdmin(req, String(id))
