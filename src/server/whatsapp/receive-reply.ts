import { createHash } from 'node:crypto'
import { ObjectId, type ClientSession } from 'mongodb'
import { mailLabel } from '@/content/mail-labels'
import { COMING } from '@/content/whatsapp/wire'
import { searchKeysOf } from '@/domain/appointments/search-keys'
import { after, DAY, formatSlot, SECOND } from '@/domain/clinic-time'
import { choiceIn } from '@/domain/messages/reply'
import { cleanLine, cleanParagraphs } from '@/domain/typed-text'
import { applyChange } from '@/server/appointments/apply-change'
import type { StoredMail } from '@/server/db/documents'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { hasStopped, recordChoice } from '@/server/messages/consent'
import { readVisitState } from '@/server/schedule/read-schedule'
import type { Incoming } from './webhook-body'

/** The message of ours that this one answers. */
function findAnswered({ db }: Deps, session: ClientSession, { button, context }: Incoming) {
  const id = /^coming:([\da-f]{24})$/.exec(button?.payload ?? '')?.[1]
  const named = id ? { _id: new ObjectId(id) } : context?.id && { wamid: context.id }
  return named ? db.outbox.findOne({ ...named, channel: 'whatsapp' }, { session }) : null
}

/** False if the visit is no longer as the reminder had it. */
async function reconfirm(
  deps: Deps,
  session: ClientSession,
  { appointment, slot, to }: StoredMail,
) {
  const { db, now } = deps
  if (!appointment || !slot) return false
  const before = await db.appointments.findOne(
    { _id: appointment, phone: to, ...slot },
    { session },
  )
  if (!before || !['upcoming', 'started'].includes(await readVisitState(deps, before))) return false
  await db.whatsAppNumbers.updateOne({ _id: to }, { $set: { known: true } }, { session })
  if (!before.reconfirmedAt || before.untold === 'changed') {
    const untold = before.untold === 'changed' ? null : before.untold
    const reconfirmed = { ...before, untold, reconfirmedAt: now() }
    await applyChange(deps, session, { actor: 'patient', before, after: reconfirmed })
  }
  return true
}

const ATTACHMENTS: Partial<Record<string, string>> = {
  ...{ audio: 'a voice message', image: 'a photo', video: 'a video' },
  ...{ document: 'a document', sticker: 'a sticker', location: 'a location' },
}

function wordsOf({ type, text, button, image, video, document }: Incoming) {
  const caption = (image ?? video ?? document)?.caption ?? ''
  const attachment = `[They sent ${ATTACHMENTS[type] ?? 'something'} that cannot be shown here.]`
  return cleanParagraphs(text?.body ?? button?.text ?? `${attachment} ${caption}`) || attachment
}

/** A family shares a phone, so the likeliest writer is whoever we last wrote to on it. */
async function knownName({ db }: Deps, session: ClientSession, phone: string) {
  const newest = { session, sort: { createdAt: -1 } } as const
  const known =
    (await db.outbox.findOne({ to: phone }, newest)) ??
    (await db.patients.findOne({ $or: [{ phone }, { 'aliases.phone': phone }] }, newest)) ??
    (await db.waitlist.findOne({ phone }, newest))
  return known?.fullName
}

/** Meta retries for 7 days, and "I will be late today" must show the day that it was written. */
const isLateDelivery = (writtenAt: Date, now: Date) =>
  writtenAt < now && writtenAt > after(now, -7 * DAY)

/** Acts once on what a patient sent, however often Meta repeats it. What is no command goes to staff. */
export function receiveReply(deps: Deps, reply: Incoming, profileName = '') {
  const { db, now } = deps
  // Meta's id holds the phone number.
  const _id = createHash('sha256').update(reply.id).digest('hex')
  return inTransaction(db, async (session) => {
    const seen = { $setOnInsert: { at: now() } }
    const { upsertedCount } = await db.repliesSeen.updateOne({ _id }, seen, {
      upsert: true,
      session,
    })
    if (upsertedCount === 0 || reply.type === 'reaction') return

    const quoted = await findAnswered(deps, session, reply)
    const phone = reply.from ? `+${reply.from.replace(/\D/g, '')}` : quoted?.to
    const answered = quoted?.to === phone ? quoted : null
    let message = wordsOf(reply)
    const choice = choiceIn(message)
    const writtenAt = new Date(reply.timestamp * SECOND)
    if (choice && phone) {
      // With nothing to start again, "Start" is someone asking the clinic for something.
      const isCommand = choice === 'stop' || (await hasStopped(deps, phone, session))
      await recordChoice(deps, session, phone, choice, writtenAt)
      if (isCommand) return
    }
    if (reply.button && answered?.slot) {
      if (await reconfirm(deps, session, answered)) return
      message = `[They pressed “${COMING}” for ${formatSlot(answered.slot)}, but that visit has since changed or passed. Please call them.]`
    }

    const known = answered?.fullName ?? (phone && (await knownName(deps, session, phone)))
    const name = known || cleanLine(profileName) || 'No name'
    const subject = answered
      ? `WhatsApp reply to: ${mailLabel(answered.kind)}`
      : `WhatsApp message${known ? '' : ' from an unknown number'}`
    await db.contactSubmissions.insertOne(
      {
        ...{ _id: new ObjectId(), name, phone: phone ?? null, subject, message, onWhatsApp: true },
        searchKeys: searchKeysOf({ fullName: name }),
        ...{ read: false, createdAt: isLateDelivery(writtenAt, now()) ? writtenAt : now() },
        updatedAt: now(),
      },
      { session },
    )
  })
}
