import type { ClinicView } from '@/domain/clinic'
import { after, MINUTE } from '@/domain/clinic-time'
import type { Mail } from '@/domain/messages/mail'
import { composeMail } from '@/emails/compose-mail'
import { readClinic } from '@/server/clinic/read-clinic'
import type { StoredMail } from '@/server/db/documents'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { explainMailFailure } from '@/server/gateways/mailer'
import { nextRetry, processDue, SET_BY_WORK } from '@/server/db/process-due'
import { currentContent } from './current-content'
import { hasExpired, isOutdated } from './is-outdated'
import { BY_MAIL, FRONT_DESK, SUPER_ADMINS } from './queue-mail'
import { senderAddress } from './sender-address'

const RETRY_WITHIN = 5 * MINUTE

async function recipientsOf({ payload }: Deps, to: string, clinicEmail: string | null) {
  if (to !== FRONT_DESK && to !== SUPER_ADMINS) return [to]
  if (to === FRONT_DESK && clinicEmail) return [clinicEmail]
  const { docs } = await payload.find({
    collection: 'users',
    where: { role: { equals: 'super-admin' } },
    pagination: false,
  })
  return docs.map(({ email }) => email)
}

/** A booking's mail goes in the order written, or 'Confirmed' could arrive after 'Cancelled'. */
async function queueOf({ db }: Deps, item: StoredMail) {
  const { to, appointment } = item
  if (!appointment) return [item]
  return db.outbox
    .find({ appointment, to, status: 'waiting' })
    .sort({ createdAt: 1, _id: 1 })
    .toArray()
}

async function send(deps: Deps, clinic: ClinicView, { _id, to }: StoredMail, mail: Mail) {
  const host = new URL(clinic.siteUrl).hostname
  const from = senderAddress(deps, clinic)
  await deps.mailer.sendMail({
    ...composeMail(mail, clinic, { from, to, now: deps.now() }),
    from: { name: clinic.name, address: from },
    to: (await recipientsOf(deps, to, clinic.email)).map((address) => ({ name: '', address })),
    replyTo: clinic.email ?? undefined,
    // If a crash sends it twice, mail programs show it once.
    messageId: `<${_id.toHexString()}@${host}>`,
  })
}

/** Null if the mail went. */
const trySend = (...args: Parameters<typeof send>) =>
  send(...args).then(() => null, explainMailFailure)

// What was sent loses its content, which holds a token.
const SENT = { status: 'sent', problem: null, mail: null, sendAt: null } as const

/**
 * Tries the mail that waits behind one whose content was just rejected, and says whether any went.
 * If the server is rejecting everything, none does, and the order is kept. Otherwise what was
 * overtaken must never follow: it is given up, and stays under Needs attention.
 */
async function overtake(deps: Deps, clinic: ClinicView, queue: StoredMail[]) {
  const { db, now } = deps
  for (const [position, item] of queue.entries()) {
    if (position === 0 || !item.mail || (await isOutdated(deps, item.mail))) continue
    const failure = await trySend(deps, clinic, item, item.mail)
    if (failure) {
      await db.outbox.updateOne({ _id: item._id }, { $set: { problem: failure.problem } })
      if (failure.contentRejected) continue
      return false
    }
    await inTransaction(db, async (session) => {
      await db.outbox.updateOne(
        { _id: item._id },
        { $set: { ...SENT, updatedAt: now() } },
        { session },
      )
      await db.outbox.updateMany(
        { _id: { $in: queue.slice(0, position).map(({ _id }) => _id) } },
        { $set: { status: 'failed', sendAt: null, updatedAt: now() } },
        { session },
      )
    })
    return true
  }
  return false
}

export function sendWaitingMail(deps: Deps) {
  const { db, now } = deps
  let clinic: ClinicView | undefined
  async function sendOne(item: StoredMail) {
    const [{ _id }, mail] = [item, await currentContent(deps, item)]
    if (!mail || hasExpired(deps, item) || (await isOutdated(deps, mail))) {
      await db.outbox.deleteOne({ _id })
      return null
    }
    const queue = await queueOf(deps, item)
    if (!queue[0]?._id.equals(_id)) return now()
    clinic ??= await readClinic(deps)
    const failure = await trySend(deps, clinic, item, mail)
    const outcome = failure
      ? ({ status: failure.final ? 'failed' : 'waiting', problem: failure.problem } as const)
      : SENT
    await db.outbox.updateOne({ _id }, { $set: { ...outcome, updatedAt: now() } })
    if (!failure) return SET_BY_WORK
    if (failure.final) return null
    if (failure.contentRejected && (await overtake(deps, clinic, queue))) return null
    return new Date(
      Math.min(nextRetry(now(), item.createdAt).getTime(), after(now(), RETRY_WITHIN).getTime()),
    )
  }
  return processDue(deps, db.outbox, 'sendAt', sendOne, BY_MAIL)
}
