import type { ClientSession } from 'mongodb'
import type { PayloadRequest } from 'payload'
import { throwIfGivenUp } from './watch-database'

/** The driver's side of the transaction that Payload opened for a request. */
export async function sessionOf(req: PayloadRequest): Promise<ClientSession> {
  throwIfGivenUp()
  const id = await req.transactionID
  const session = id === undefined ? undefined : req.payload.db.sessions[id]
  if (!session) throw new Error('This change must run in a transaction')
  return session
}
