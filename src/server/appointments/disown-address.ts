import type { ClientSession } from 'mongodb'
import { newToken } from './identifiers'
import type { StoredAppointment } from '@/server/db/documents'
import type { Deps } from '@/server/deps'

/** Gives a booking a new token, so that every link sent so far opens nothing. */
export async function replaceToken({ db }: Deps, session: ClientSession, old: string) {
  const token = newToken()
  await db.appointments.updateOne({ token: old }, { $set: { token } }, { session })
  await db.checkouts.updateOne({ token: old }, { $set: { token } }, { session })
  return token
}

/** After staff correct an e-mail address, whoever has the wrong one gets no more mail and loses the link. Returns the token to use. */
export async function disownAddress(
  deps: Deps,
  session: ClientSession,
  { _id, token }: StoredAppointment,
  wrong: string,
) {
  const theirs = { appointment: _id, to: wrong }
  await deps.db.outbox.deleteMany({ ...theirs, status: 'waiting' }, { session })
  const reached = await deps.db.outbox.findOne({ ...theirs, status: 'sent' }, { session })
  return reached ? replaceToken(deps, session, token) : token
}
