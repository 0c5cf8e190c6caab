import type { ClientSession } from 'mongodb'
import type { StoredAppointment } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { newToken } from './identifiers'

/** Gives a booking a new token, so that every link sent so far opens nothing. */
async function replaceToken(
  { db }: Deps,
  session: ClientSession,
  { _id, token: old }: StoredAppointment,
) {
  const token = newToken()
  await db.checkouts.updateOne({ token: old }, { $set: { token } }, { session })
  await db.outbox.updateMany(
    { appointment: _id, 'mail.booking.token': old },
    { $set: { 'mail.booking.token': token } },
    { session },
  )
  return token
}

/** Whoever has a wrong phone or address gets no more messages, and loses the link. */
export async function followCorrectedContact(
  deps: Deps,
  session: ClientSession,
  before: StoredAppointment | null,
  after: StoredAppointment,
): Promise<StoredAppointment> {
  if (!before) return after
  const { outbox } = deps.db
  // Links go to a phone from staff's own WhatsApp, so there is no record of whether one did.
  let leaked = !!before.phone && before.phone !== after.phone
  const about = [{ appointment: before._id }, { alsoAbout: before._id }]
  if (leaked) {
    const toWrongPhone = { $or: about, to: before.phone }
    await outbox.deleteMany({ ...toWrongPhone, status: 'waiting' }, { session })
    await outbox.updateMany(toWrongPhone, { $set: { mail: null } }, { session })
  }
  if (before.email && before.email !== after.email) {
    const toWrongAddress = { $or: about, to: before.email }
    await outbox.deleteMany({ ...toWrongAddress, status: { $ne: 'sent' } }, { session })
    leaked ||= !!(await outbox.findOne(toWrongAddress, { session }))
  }
  return leaked ? { ...after, token: await replaceToken(deps, session, before) } : after
}
