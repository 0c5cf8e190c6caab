import { PROBLEMS } from '@/content/whatsapp/problems'
import { filledTemplate } from '@/content/whatsapp/wire'
import type { ClinicView } from '@/domain/clinic'
import { after, HOUR, MINUTE, slotStart } from '@/domain/clinic-time'
import type { Mail } from '@/domain/messages/mail'
import { readClinic } from '@/server/clinic/read-clinic'
import type { StoredMail } from '@/server/db/documents'
import { processDue, SET_BY_WORK } from '@/server/db/process-due'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { sendTemplate, TIMEOUT } from '@/server/gateways/whatsapp'
import { fallBack } from '@/server/messages/by-hand'
import { hasConsent } from '@/server/messages/consent'
import { currentContent } from '@/server/messages/current-content'
import { hasExpired, isOutdated } from '@/server/messages/is-outdated'
import { usesWhatsApp } from '@/server/settings'
import { FINISHED, recordFailure, recordProgress, updateRow } from './record-outcome'

/** How long a webhook has to say that a message with no answer did go. */
const CONFIRMED_WITHIN = 15 * MINUTE
/** A message that has waited this long is also given to the desk. Whichever sends it first ends the other. */
const WAITS_ALONE = HOUR

type Step = Parameters<typeof inTransaction<unknown>>[1]

/** Does nothing if a webhook or another instance has changed the row since it was read. */
function ifUnchanged({ db }: Deps, { _id, status, tries }: StoredMail, step: Step) {
  return inTransaction(db, async (session) => {
    if (await db.outbox.findOne({ _id, status, tries }, { session })) await step(session)
  })
}

const giveUp = (deps: Deps, row: StoredMail, problem: string) =>
  ifUnchanged(deps, row, (session) =>
    recordFailure(deps, session, row, { action: 'final', problem }),
  )

/** It was handed to Meta, and nothing has said that it arrived. */
function stopWaiting(deps: Deps, row: StoredMail) {
  const why = row.status === 'sent' ? PROBLEMS.undelivered : PROBLEMS.unconfirmed
  return ifUnchanged(deps, row, async (session) => {
    await fallBack(deps, session, row, why)
    await updateRow(deps, session, row, FINISHED)
  })
}

async function isStale(deps: Deps, row: StoredMail, mail: Mail) {
  const invites = ['confirmed', 'new-link', 'moved'].includes(mail.kind)
  if (invites && 'booking' in mail && slotStart(mail.booking) <= deps.now()) return true
  if (await deps.db.outbox.findOne({ insteadOf: row._id, status: 'sent' })) return true
  return hasExpired(deps, row) || isOutdated(deps, mail)
}

/** A visit's messages go in the order written, or "confirmed" could arrive after "cancelled". */
async function placeInQueue({ db, now }: Deps, { _id, to, appointment }: StoredMail) {
  if (!appointment) return 'first'
  const rows = await db.outbox
    .find({ to, channel: 'whatsapp', $or: [{ appointment }, { alsoAbout: appointment }] })
    .sort({ createdAt: 1, _id: 1 })
    .toArray()
  const place = rows.findIndex((each) => each._id.equals(_id))
  if (rows.slice(place + 1).some(({ status }) => ['sent', 'delivered', 'read'].includes(status)))
    return 'overtaken'
  const isAhead = ({ status, handedOverAt }: StoredMail) =>
    status === 'waiting' || (!!handedOverAt && now() < after(handedOverAt, 2 * TIMEOUT))
  return rows.slice(0, place).some(isAhead) ? 'behind' : 'first'
}

/** The row is `unconfirmed` before Meta is asked, so that a crash cannot send it twice. */
async function send(deps: Deps, clinic: ClinicView, waiting: StoredMail, mail: Mail) {
  const { db, now, settings } = deps
  const { _id, to, fullName, tries } = waiting
  const id = _id.toHexString()
  const template = filledTemplate(mail, fullName ?? '', clinic, `coming:${id}`)
  if (!template) return giveUp(deps, waiting, PROBLEMS.refused)
  const row = await db.outbox.findOneAndUpdate(
    { _id, status: 'waiting', tries },
    {
      $set: { status: 'unconfirmed', handedOverAt: now(), sendAt: after(now(), CONFIRMED_WITHIN) },
      $inc: { tries: 1 },
    },
    { returnDocument: 'after' },
  )
  if (!row) return
  const outcome = await sendTemplate(settings, { to, template, biz_opaque_callback_data: id })
  await ifUnchanged(deps, row, (session) => {
    if (outcome === 'unknown')
      return updateRow(deps, session, row, { problem: PROBLEMS.unconfirmed })
    return 'wamid' in outcome
      ? recordProgress(deps, session, row, outcome.wamid, 'sent')
      : recordFailure(deps, session, row, outcome)
  })
}

export function sendWaitingWhatsApp(deps: Deps) {
  const { db, now } = deps
  let clinic: ClinicView | undefined
  async function sendOne(row: StoredMail) {
    const { _id, to: phone, fullName, problem } = row
    if (row.status !== 'waiting') return stopWaiting(deps, row)
    const mail = await currentContent(deps, row)
    if (!mail || (await isStale(deps, row, mail)))
      return db.outbox.deleteOne({ _id, status: 'waiting' })
    if (!usesWhatsApp(deps.settings)) return giveUp(deps, row, PROBLEMS.switchedOff)
    if (!(await hasConsent(deps, undefined, { phone, fullName: fullName ?? '' })))
      return giveUp(deps, row, PROBLEMS.stopped)

    const place = await placeInQueue(deps, row)
    if (place === 'overtaken') return giveUp(deps, row, PROBLEMS.overtaken)
    if (row.onlyChannel && !row.fellBack && now() > after(row.createdAt, WAITS_ALONE))
      await ifUnchanged(deps, row, (session) =>
        fallBack(deps, session, row, problem ?? PROBLEMS.undelivered),
      )
    if (place === 'behind') return place
    clinic ??= await readClinic(deps)
    return send(deps, clinic, row, mail)
  }
  // Every other step sets the row's next date itself.
  const work = async (row: StoredMail) => ((await sendOne(row)) === 'behind' ? now() : SET_BY_WORK)
  return processDue(deps, db.outbox, 'sendAt', work, { channel: 'whatsapp' })
}
