import { ObjectId } from 'mongodb'
import { bookingWindow } from '@/domain/booking/booking-window'
import { isOfferedAtDesk } from '@/domain/catalogue/service'
import { sameName } from '@/domain/patients/name'
import { refusals } from '@/domain/refusals'
import { preferenceIn } from '@/domain/schedule/preference'
import type { JoinForm } from '@/domain/waitlist/join-form'
import { newToken } from '@/server/appointments/identifiers'
import { recordAudit, staffIn, type Actor } from '@/server/audit/record-audit'
import type { StoredWaitlistEntry, Visitor } from '@/server/db/documents'
import { inTransaction, lockKey } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { spend } from '@/server/limits'
import { recordConsent } from '@/server/messages/consent'
import { toE164 } from '@/server/phone'
import { readSchedule } from '@/server/schedule/read-schedule'
import { requirePractitioner } from '@/server/schedule/require-practitioner'
import { requireOfferedService, requireService } from '@/server/schedule/require-service'
import { findBooked } from './end-entries'

export const WAITLIST_LOCK = 'waitlist'

/** The desk needs no notice, and may name a service that is not sold online. */
async function checkEntry(deps: Deps, form: JoinForm, source: StoredWaitlistEntry['source']) {
  const phone = toE164(form.phone)
  if (!phone) throw refusals.invalidPhone()
  const byDesk = source === 'desk'
  const service = await (byDesk ? requireService : requireOfferedService)(deps, form.service)
  if (!isOfferedAtDesk(service)) throw refusals.unknownService()
  await requirePractitioner(deps, form)

  const notice = byDesk ? { days: 0 } : (await readSchedule(deps.db)).notice
  const { first, last } = bookingWindow(deps.now(), notice)
  const dates = [...new Set([form.date, ...(form.otherDates ?? [])])].sort()
  if (dates.some((date) => date < first || last < date)) throw refusals.outsideWindow(notice)
  return {
    ...{ phone, email: form.email || null, service: service.label },
    ...{ askedFor: preferenceIn(form), dates, source },
  }
}

/** A repeat of every detail keeps its place and its link, and is answered like a first time. */
async function addEntry(deps: Deps, actor: Actor, form: JoinForm) {
  const { db, now } = deps
  const { fullName } = form
  const details = await checkEntry(deps, form, actor === 'patient' ? 'online' : 'desk')
  return inTransaction(db, async (session) => {
    await lockKey(db, session, WAITLIST_LOCK)
    const alike = await db.waitlist.find(details, { session }).toArray()
    const earlier = alike.find((each) => sameName(each.fullName, fullName))
    const stillWaits =
      earlier && !earlier.endedAt && (await findBooked(deps, [earlier], session)).length === 0
    // Whoever has booked since goes to the back of the queue.
    const entry: StoredWaitlistEntry = {
      ...{ _id: earlier?._id ?? new ObjectId(), token: earlier?.token ?? newToken() },
      ...{ ...details, fullName, endedAt: null, updatedAt: now() },
      offers: stillWaits ? earlier.offers : [],
      createdAt: stillWaits ? earlier.createdAt : now(),
    }
    await db.waitlist.replaceOne({ _id: entry._id }, entry, { upsert: true, session })
    const staff = staffIn(actor)
    if (form.whatsapp) await recordConsent(deps, session, entry, staff)
    if (staff && !stillWaits)
      await recordAudit(deps, session, {
        ...{ actor, action: 'created', subject: 'waitlist' },
        documentId: entry._id.toHexString(),
      })
    return entry
  })
}

/** Sends nothing, since anyone can type anyone's number. The link to leave by is the answer. */
export async function joinWaitlist(deps: Deps, form: JoinForm, visitor: Visitor) {
  await spend(deps.db, 'waitlist', visitor.key)
  const { token } = await addEntry(deps, 'patient', form)
  return { token }
}

export const addToWaitlist = async (deps: Deps, actor: Actor, form: JoinForm) =>
  (await addEntry(deps, actor, form))._id.toHexString()
