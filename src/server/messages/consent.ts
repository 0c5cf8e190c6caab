import type { ClientSession, ObjectId } from 'mongodb'
import { consentWording } from '@/domain/messages/consent'
import { nameKey } from '@/domain/patients/name'
import { readClinicName } from '@/server/clinic/read-clinic-name'
import type { Deps } from '@/server/deps'
import { usesWhatsApp } from '@/server/settings'

/** A family shares a phone, so each name on it agrees for itself. */
export interface Addressee {
  fullName: string
  /** E.164. */
  phone: string
}

/**
 * Anyone can type a number into a form, so a tick there neither undoes a Stop nor replaces an
 * earlier consent. Staff, who have asked the patient, do both.
 */
export async function recordConsent(
  deps: Deps,
  session: ClientSession,
  { fullName, phone }: Addressee,
  staff?: ObjectId,
) {
  const { db, now, settings } = deps
  if (!usesWhatsApp(settings)) return
  const consent = {
    fullName,
    wording: consentWording(await readClinicName(deps)),
    agreedAt: now(),
    staff: staff ?? null,
  }
  await db.consents.updateOne(
    { phone, nameKey: nameKey(fullName) },
    staff ? { $set: consent } : { $setOnInsert: consent },
    { upsert: true, session },
  )
  if (staff)
    await db.whatsAppNumbers.updateOne(
      { _id: phone },
      { $set: { stoppedAt: null, known: true, updatedAt: now() } },
      { upsert: true, session },
    )
}

export async function hasConsent(
  { db }: Deps,
  session: ClientSession | undefined,
  { fullName, phone }: Addressee,
) {
  if (!(await db.consents.findOne({ phone, nameKey: nameKey(fullName) }, { session }))) return false
  return !(await db.whatsAppNumbers.findOne({ _id: phone }, { session }))?.stoppedAt
}
