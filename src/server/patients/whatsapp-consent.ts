import { ObjectId, type ClientSession } from 'mongodb'
import { after, DAY } from '@/domain/clinic-time'
import { identityOf } from '@/domain/patients/identity'
import { sameName } from '@/domain/patients/name'
import { refusals } from '@/domain/refusals'
import { recordAudit, staffIn, type Actor } from '@/server/audit/record-audit'
import type { StoredPatient } from '@/server/db/documents'
import { processDue } from '@/server/db/process-due'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import {
  consentKey,
  copyConsentToVisits,
  nextConsentCheck,
  recordConsent,
  WITHDREW_CONSENT,
} from '@/server/messages/consent'
import { usesWhatsApp } from '@/server/settings'

/** A visit keeps the name and phone that were typed, and its messages go by those. */
async function keysOf({ db }: Deps, patient: StoredPatient, session?: ClientSession) {
  const visits = await db.appointments.find({ patient: patient._id }, { session }).toArray()
  return [patient, ...(patient.aliases ?? []), ...visits].map(consentKey)
}

/** The patient's latest consent for each of their phones, and when their own phone said Stop. */
export async function readConsents(deps: Deps, id: string) {
  const { db } = deps
  const patient = await db.patients.findOne({ _id: new ObjectId(id) })
  if (!patient?.phone) return null
  const keys = await keysOf(deps, patient)
  const given = await db.consents.find({ $or: keys }).sort({ agreedAt: 1 }).toArray()
  const numbers = await db.whatsAppNumbers
    .find({ _id: { $in: keys.map(({ phone }) => phone) } })
    .toArray()
  const stoppedAt = (phone: string) => numbers.find(({ _id }) => _id === phone)?.stoppedAt ?? null
  return {
    phone: patient.phone,
    stoppedAt: stoppedAt(patient.phone),
    consents: [...new Map(given.map((each) => [each.phone, each])).values()].filter(
      ({ phone }) => !stoppedAt(phone),
    ),
  }
}

/** Staff record a consent, or withdraw it under all of the patient's names and phones. */
export function setConsent(
  deps: Deps,
  actor: Actor,
  { id, agreed }: { id: string; agreed: boolean },
) {
  const { db } = deps
  return inTransaction(db, async (session) => {
    const patient = await db.patients.findOne({ _id: new ObjectId(id) }, { session })
    if (!patient?.phone) throw refusals.unknownPatient()
    if (agreed) {
      if (!usesWhatsApp(deps.settings)) throw refusals.noWhatsApp()
      await recordConsent(deps, session, patient, staffIn(actor))
    } else {
      const keys = await keysOf(deps, patient, session)
      await db.consents.deleteMany({ $or: keys }, { session })
      for (const phone of new Set(keys.map((key) => key.phone)))
        await copyConsentToVisits(deps, session, phone)
    }
    await recordAudit(deps, session, {
      ...{ actor, subject: 'patients', documentId: id },
      action: agreed ? 'took consent to WhatsApp' : WITHDREW_CONSENT,
    })
  })
}

/** A consent goes once no patient, visit or wait-list entry has its phone and name. A Stop stays. */
export async function dropUnusedConsents(deps: Deps) {
  const { db, now } = deps
  await processDue(deps, db.consents, 'checkAt', async (consent) => {
    const { _id, phone, fullName } = consent
    const others = [
      ...(await db.appointments.distinct('fullName', { phone })),
      ...(await db.waitlist.distinct('fullName', { phone })),
    ]
    const inUse =
      others.some((name) => sameName(name, fullName)) ||
      (await db.patients.findOne({ identities: identityOf(consent) }))
    if (inUse) return nextConsentCheck(deps)
    await db.consents.deleteOne({ _id })
    return null
  })
  await db.whatsAppNumbers.deleteMany({
    stoppedAt: null,
    updatedAt: { $lt: after(now(), -365 * DAY) },
  })
}
