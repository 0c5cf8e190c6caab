// Outbox rows for the desk, which sends them from the clinic's own WhatsApp.
import { ObjectId, type ClientSession } from 'mongodb'
import { whatsAppFormOf } from '@/content/whatsapp/messages'
import { PROBLEMS } from '@/content/whatsapp/problems'
import { isAwaited } from '@/domain/appointments/visit-state'
import { clinicClock } from '@/domain/clinic-time'
import type { Mail } from '@/domain/messages/mail'
import { refusals } from '@/domain/refusals'
import type { StoredMail } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { readVisitState } from '@/server/schedule/read-schedule'
import { refusesWhatsApp } from './consent'
import { currentContent } from './current-content'
import { hasExpired, isOutdated } from './is-outdated'
import { outboxRow } from './queue-mail'

export const FOR_THE_DESK = { channel: 'desk', sendAt: null } as const

/** A ticked row keeps its content, and its place on the list, for the rest of that day. */
export const ON_THE_LIST = { channel: 'desk', mail: { $ne: null } } as const

/** Each says where a visit stands, so the latest is enough. */
export const VISIT_NEWS: string[] = [
  ...(['confirmed', 'new-link', 'moved', 'cancelled', 'closed', 'paid-without-seat'] as const),
  ...(['reminder', 'fee-asked', 'fee-withdrawn'] as const),
] satisfies Mail['kind'][]

/** Gives the desk a WhatsApp message that has not arrived, unless mail went beside it. */
export async function fallBack(deps: Deps, session: ClientSession, row: StoredMail, why: string) {
  const { outbox } = deps.db
  const { _id, to, mail, fullName, phone, createdAt, expiresAt } = row
  const isFirst = await outbox.findOneAndUpdate(
    { _id, onlyChannel: true, fellBack: { $ne: true } },
    { $set: { fellBack: true } },
    { session },
  )
  await outbox.updateOne({ insteadOf: _id }, { $set: { problem: why } }, { session })
  if (!isFirst || !mail) return
  await outbox.insertOne(
    {
      ...outboxRow(deps, to, mail),
      ...{ ...FOR_THE_DESK, fullName, phone, createdAt, insteadOf: _id, problem: why },
      ...(expiresAt && { expiresAt }),
    },
    { session },
  )
}

/** The desk may come to a message hours later, and sends them in any order. */
async function isOvertaken(deps: Deps, mail: Mail) {
  if (!('booking' in mail) || !VISIT_NEWS.includes(mail.kind)) return false
  const { token, date, time } = mail.booking
  const visit = await deps.db.appointments.findOne({ token, date, time })
  if (mail.kind === 'cancelled') return !!visit && visit.status !== 'cancelled'
  if (!visit) return true
  const state = await readVisitState(deps, visit)
  return !isAwaited(state) || (state === 'pending') !== (mail.kind === 'paid-without-seat')
}

const hasLaterNewsArrived = async ({ db }: Deps, { to, appointment, createdAt }: StoredMail) =>
  !!(await db.outbox.findOne({
    ...{ to, appointment, kind: { $in: VISIT_NEWS }, createdAt: { $gt: createdAt } },
    status: { $in: ['delivered', 'read'] },
  }))

export const isToBeCalled = async (deps: Deps, { problem, fullName, to }: StoredMail) =>
  problem === PROBLEMS.stopped || refusesWhatsApp(deps, { fullName: fullName ?? '', phone: to })

async function isStillWanted(deps: Deps, row: StoredMail, later: StoredMail[]) {
  const mail = await currentContent(deps, row)
  if (!mail || (await isOvertaken(deps, mail))) return false
  const isNewsOfVisit = ({ kind, appointment }: StoredMail) =>
    VISIT_NEWS.includes(kind) && !!appointment?.equals(row.appointment)
  if (isNewsOfVisit(row) && (later.some(isNewsOfVisit) || (await hasLaterNewsArrived(deps, row))))
    return false
  if (row.status === 'sent') return clinicClock(row.updatedAt).date === clinicClock(deps.now()).date

  const isUnwelcome =
    whatsAppFormOf(mail)?.template.category === 'MARKETING' && (await isToBeCalled(deps, row))
  return !isUnwelcome && !hasExpired(deps, row) && !(await isOutdated(deps, mail))
}

/** Takes off the list what is no longer true, and what was ticked on an earlier day. */
export async function tidyDeskList(deps: Deps) {
  const { outbox } = deps.db
  const rows = await outbox.find(ON_THE_LIST).sort({ createdAt: 1, _id: 1 }).toArray()
  for (const [index, row] of rows.entries()) {
    if (await isStillWanted(deps, row, rows.slice(index + 1))) continue
    const unchanged = { _id: row._id, status: row.status }
    if (row.status === 'sent') await outbox.updateOne(unchanged, { $set: { mail: null } })
    else await outbox.deleteOne(unchanged)
  }
}

export async function markSentByHand({ db, now }: Deps, id: string, sent: boolean) {
  const { matchedCount } = await db.outbox.updateOne(
    { _id: new ObjectId(id), ...ON_THE_LIST },
    { $set: { status: sent ? 'sent' : 'waiting', updatedAt: now() } },
  )
  if (matchedCount === 0) throw refusals.messageOutdated()
}
