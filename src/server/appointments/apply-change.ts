import type { ClientSession } from 'mongodb'
import { searchKeysOf } from '@/domain/appointments/search-keys'
import { refusals } from '@/domain/refusals'
import { feeAfterChange, feeFields, type FeeChoice } from '@/domain/money/fee'
import { describeChange } from '@/server/audit/describe-change'
import { recordAudit, type Actor } from '@/server/audit/record-audit'
import type { StoredAppointment } from '@/server/db/documents'
import { recordChangedVisit } from '@/server/db/report-changes'
import type { Deps } from '@/server/deps'
import { keepBillWithVisit } from '@/server/money/bills/billed-visit'
import { flagAdvance, setDeskTotal } from '@/server/money/desk-payments'
import { findLedgerEntry, updateLedgerEntry } from '@/server/money/ledger'
import { keepNoteWithVisit } from '@/server/notes/follow-visit'
import { dropIfUnused, linkPatient } from '@/server/patients/link-patient'
import { aftercareDue } from './aftercare-due'
import { announceChange, newsOf, reminderFor } from './announce-change'
import { announceFeeRequest, followFeeRequest, type FeeAsking } from './fee-request'
import { followConsent } from './follow-consent'
import { findUncorrected, followCourse } from './follow-course'
import { newReference, newToken } from './identifiers'
import { placeVisit, type Permissions } from './place-visit'
import { followCorrectedContact } from './replace-link'

type ServerSet = 'reference' | 'token' | 'revision' | 'createdAt' | 'updatedAt'

interface Change extends Permissions, FeeAsking {
  actor: Actor
  /** As read in this transaction. Null creates the appointment. */
  before: StoredAppointment | null
  /** The whole appointment as it should be. A new one with a `checkout` takes that checkout's hold. */
  after: Omit<StoredAppointment, ServerSet> & Partial<Pick<StoredAppointment, ServerSet>>
  /** To the seat, the money and the patient, a deletion is a cancellation. */
  remove?: boolean
  /** What a cancellation does with the online fee. Without it the fee waits under Needs attention. */
  feeChoice?: FeeChoice | null
  /** The patient's alert as staff were shown it: '' for none. Without it nothing is checked. */
  alertSeen?: string | null
  /** The caller sends one mail for the whole series. */
  inSeries?: boolean
  /** It was booked on an earlier site: nobody is told before the usual reminder, and it may come as pending. */
  importing?: boolean
  /** The patient has just agreed to WhatsApp messages. */
  agreesToWhatsApp?: boolean | null
}

/** The appointment with the fields that follow from the change alone. */
function prepare(change: Change, now: Date): StoredAppointment {
  const { before, after, remove, feeChoice, importing } = change
  if (before && after.revision !== before.revision) throw refusals.changedMeanwhile()
  if (after.status === 'pending' && before?.status !== 'pending' && !importing)
    throw refusals.pendingByHand()

  const moved = after.date !== before?.date || after.time !== before.time
  // Giving a pending booking a new time is giving it a seat.
  const wanted = before && moved && after.status === 'pending' ? 'confirmed' : after.status
  const status = remove ? 'cancelled' : wanted
  const appointment = {
    ...after,
    status,
    ...(after.feeState && feeFields(feeAfterChange(after.feeState, status, feeChoice))),
    // An arrival belongs to the day that it was marked for.
    ...(before && after.date !== before.date && { arrivedAt: null }),
    source: after.source ?? 'desk',
    reference: after.reference ?? newReference(),
    token: after.token ?? newToken(),
    revision: (before?.revision ?? 0) + 1,
    createdAt: after.createdAt ?? now,
    updatedAt: now,
  }
  return { ...appointment, searchKeys: searchKeysOf(appointment) }
}

async function followMoney(
  deps: Deps,
  session: ClientSession,
  { before, actor }: Change,
  after: StoredAppointment,
) {
  const { _id, paymentId, feeState, status } = after
  if (before && paymentId && feeState && feeState !== before.feeState) {
    const found = await findLedgerEntry(deps, paymentId, session)
    if (found) await updateLedgerEntry(deps, session, found.entry, { state: feeState })
  }
  await setDeskTotal(deps, session, actor, _id, before, after)
  const cancelled = status === 'cancelled'
  if (before && after.amountAtCentre && cancelled !== (before.status === 'cancelled'))
    await flagAdvance(deps, session, _id, cancelled)
}

async function audit(
  deps: Deps,
  session: ClientSession,
  { before, actor, remove, overbook, askForFee, withdrawFeeRequest, importing }: Change,
  after: StoredAppointment,
) {
  const record = (action: string, detail?: string) =>
    recordAudit(deps, session, {
      actor,
      action,
      subject: 'appointments',
      documentId: after._id.toHexString(),
      detail,
    })
  if (importing) return record('imported')
  if (typeof actor === 'string') {
    const news = newsOf(before, after)
    if (news) return record(news, `${after.date} ${after.time}`)
  }
  if (overbook) await record('overbooked')
  if (askForFee) await record('asked for the fee', askForFee)
  if (withdrawFeeRequest && before?.askedFee) await record('withdrew the fee request')
  if (before && after.feeState && after.feeState !== before.feeState)
    await record(`fee ${after.feeState}`)
  if (remove) return record('deleted')
  if (!before) return record('created')
  const detail = describeChange(before, after)
  if (detail) await record('changed', detail)
}

/**
 * Creates, changes or deletes an appointment, with its seat, money, mail and audit entry, in the
 * caller's transaction. Settling, the patient, the sweep, the desk and REST all come through here.
 */
export async function applyChange(
  deps: Deps,
  session: ClientSession,
  change: Change,
): Promise<StoredAppointment> {
  const { before, actor, remove } = change
  const { appointments } = deps.db

  const placed = await placeVisit(deps, session, before, prepare(change, deps.now()), change)
  const known = remove ? placed : await linkPatient(deps, session, before, placed, change.alertSeen)
  await keepNoteWithVisit(deps, session, before, remove ? null : known)
  const counted = await followCourse(deps, session, before, known)
  const linked = await followCorrectedContact(deps, session, before, counted)
  const agreed = await followConsent(deps, session, before, linked, change)
  const asked = await followFeeRequest(deps, session, before, agreed, change)
  const told = change.importing
    ? { ...asked, remindAt: reminderFor(deps, asked) }
    : await announceChange(deps, session, before, asked, actor, change.inSeries)
  const announced = await announceFeeRequest(deps, session, before, told, change)
  const after = { ...announced, ...(!change.importing && aftercareDue(deps, before, announced)) }
  const { _id } = after

  await appointments.replaceOne({ _id }, after, { upsert: true, session })
  if (before) await keepBillWithVisit(deps, session, before, after, remove)
  await followMoney(deps, session, change, after)
  await audit(deps, session, change, after)
  await recordChangedVisit(deps, session, before, remove ? null : after)
  if (remove) {
    await appointments.deleteOne({ _id }, { session })
    await dropIfUnused(deps, session, after)
  }
  const next = await findUncorrected(deps, session, before, after)
  if (next) {
    const corrected = { ...next, phone: after.phone, email: after.email ?? null }
    await applyChange(deps, session, { actor, before: next, after: corrected })
  }
  return after
}
