// What Meta says of a message, in its answer or later by webhook.
import { ObjectId, type ClientSession } from 'mongodb'
import { explainCode, PROBLEMS, type Failure } from '@/content/whatsapp/problems'
import { after, HOUR, MINUTE, SECOND } from '@/domain/clinic-time'
import type { StoredMail } from '@/server/db/documents'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { fallBack } from '@/server/messages/by-hand'
import type { StatusUpdate } from './webhook-body'

const RETRY_WITHIN = 5 * MINUTE
/** Meta's own trouble is shown to staff from this try on. */
const TRIES_UNSEEN = 4
/** A message that has not been delivered by then goes to the desk. */
const DELIVERY_WITHIN = 4 * HOUR

// A message that needs nothing more loses its content, which holds a token.
export const FINISHED = { mail: null, sendAt: null }

export const updateRow = (
  { db, now }: Deps,
  session: ClientSession,
  { _id }: StoredMail,
  fields: Partial<StoredMail>,
) =>
  db.outbox.updateOne(
    { _id },
    { $set: { ...fields, handedOverAt: null, updatedAt: now() } },
    { session },
  )

export async function recordFailure(
  deps: Deps,
  session: ClientSession,
  row: StoredMail,
  { action, problem }: Failure,
) {
  const { tries = 0 } = row
  if (action === 'final' || !row.mail) {
    await fallBack(deps, session, row, problem)
    await updateRow(deps, session, row, { ...FINISHED, status: 'failed', problem })
    return
  }
  await updateRow(deps, session, row, {
    status: 'waiting',
    problem: action === 'staff' || tries >= TRIES_UNSEEN ? problem : null,
    sendAt: after(deps.now(), Math.min(4 ** tries * SECOND, RETRY_WITHIN)),
  })
}

const PROGRESS = ['sent', 'delivered', 'read']

export async function recordProgress(
  deps: Deps,
  session: ClientSession,
  row: StoredMail,
  wamid: string,
  status: 'sent' | 'delivered' | 'read',
) {
  if (PROGRESS.indexOf(status) <= PROGRESS.indexOf(row.status)) return
  if (status === 'sent' && row.status === 'failed') return
  if (status !== 'sent')
    await deps.db.outbox.deleteOne({ insteadOf: row._id, status: 'waiting' }, { session })
  await updateRow(deps, session, row, {
    ...{ status, wamid, problem: null },
    ...(status === 'sent' ? { sendAt: after(deps.now(), DELIVERY_WITHIN) } : FINISHED),
  })
}

/** Statuses repeat, and come in any order, even before the answer to the send. */
export function recordStatus(deps: Deps, update: StatusUpdate) {
  const { id: wamid, status, biz_opaque_callback_data: ours = '' } = update
  const { outbox } = deps.db
  return inTransaction(deps.db, async (session) => {
    const named = ObjectId.isValid(ours) ? { _id: new ObjectId(ours) } : { wamid }
    const row = await outbox.findOne({ ...named, channel: 'whatsapp' }, { session })
    if (!row || row.failedWamids?.includes(wamid)) return
    if (status !== 'failed') return recordProgress(deps, session, row, wamid, status)
    if (['delivered', 'read', 'failed'].includes(row.status)) return

    const code = update.errors?.[0]?.code
    const failure: Failure =
      code === undefined
        ? { action: 'final', problem: PROBLEMS.refused }
        : explainCode(code, row.template)
    if (failure.action !== 'final')
      await outbox.updateOne({ _id: row._id }, { $push: { failedWamids: wamid } }, { session })
    await recordFailure(deps, session, row, failure)
  })
}
