import type { ClinicView } from '@/domain/clinic'
import { after, MINUTE } from '@/domain/clinic-time'
import type { Mail } from '@/domain/messages/mail'
import { composeMail } from '@/emails/compose-mail'
import { readClinic } from '@/server/clinic/read-clinic'
import type { StoredMail } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { explainMailFailure } from '@/server/gateways/mailer'
import { nextRetry, processDue } from '@/server/db/process-due'
import { isOutdated } from './is-outdated'
import { FRONT_DESK, SUPER_ADMINS } from './queue-mail'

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
async function isBehindAnother({ db }: Deps, { _id, to, appointment }: StoredMail) {
  const first =
    appointment &&
    (await db.outbox.findOne(
      { appointment, to, status: 'waiting' },
      { sort: { createdAt: 1, _id: 1 } },
    ))
  return !!first && !first._id.equals(_id)
}

async function send(deps: Deps, clinic: ClinicView, { _id, to }: StoredMail, mail: Mail) {
  const host = new URL(clinic.siteUrl).hostname
  const from = deps.settings.MAIL_FROM ?? clinic.email ?? `no-reply@${host}`
  await deps.mailer.sendMail({
    ...composeMail(mail, clinic, { from, to, now: deps.now() }),
    from: { name: clinic.name, address: from },
    to: (await recipientsOf(deps, to, clinic.email)).map((address) => ({ name: '', address })),
    replyTo: clinic.email ?? undefined,
    // If a crash sends it twice, mail programs show it once.
    messageId: `<${_id.toHexString()}@${host}>`,
  })
}

export function sendWaitingMail(deps: Deps) {
  const { db, now } = deps
  let clinic: ClinicView | undefined
  return processDue(deps, db.outbox, 'sendAt', async (item) => {
    const { _id, mail } = item
    if (!mail || (await isOutdated(deps, mail))) {
      await db.outbox.deleteOne({ _id })
      return null
    }
    if (await isBehindAnother(deps, item)) return now()
    clinic ??= await readClinic(deps)
    const failure = await send(deps, clinic, item, mail).then(() => null, explainMailFailure)
    // What was sent loses its content, which holds a token.
    const outcome = failure
      ? ({ status: failure.final ? 'failed' : 'waiting', problem: failure.problem } as const)
      : ({ status: 'sent', problem: null, mail: null } as const)
    await db.outbox.updateOne({ _id }, { $set: { ...outcome, updatedAt: now() } })
    if (outcome.status !== 'waiting') return null
    return new Date(
      Math.min(nextRetry(now(), item.createdAt).getTime(), after(now(), RETRY_WITHIN).getTime()),
    )
  })
}
