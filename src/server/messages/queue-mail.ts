import { ObjectId, type ClientSession } from 'mongodb'
import type { Mail } from '@/domain/messages/mail'
import type { StoredMail } from '@/server/db/documents'
import type { Deps } from '@/server/deps'

/** Addresses that are looked up when the mail is sent. */
export const FRONT_DESK = 'front desk'
export const SUPER_ADMINS = 'super admins'

/** A row with no channel is mail. */
export const BY_MAIL = { channel: { $exists: false } }

export function outboxRow({ now }: Deps, to: string, mail: Mail): StoredMail {
  const visits = 'booking' in mail ? [mail.booking] : mail.kind === 'series' ? mail.visits : []
  const [appointment, ...alsoAbout] = visits.map(({ id }) => new ObjectId(id))
  return {
    _id: new ObjectId(),
    to,
    kind: mail.kind,
    mail,
    ...(appointment && { appointment }),
    ...('visit' in mail && { appointment: new ObjectId(mail.visit.id) }),
    ...(alsoAbout.length > 0 && { alsoAbout }),
    ...(mail.kind === 'bill' && { bill: new ObjectId(mail.id) }),
    status: 'waiting',
    sendAt: now(),
    createdAt: now(),
    updatedAt: now(),
  }
}

/** Pass the session of the mail's cause: then there is never one without the other. */
export async function queueMail(
  deps: Deps,
  session: ClientSession | undefined,
  to: string,
  mail: Mail,
) {
  await deps.db.outbox.insertOne(outboxRow(deps, to, mail), { session })
}
