import type { ClientSession, ObjectId } from 'mongodb'
import { after, clinicClock, DAY } from '@/domain/clinic-time'
import { consentWording } from '@/domain/messages/consent'
import { nameKey } from '@/domain/patients/name'
import { identityOf, type Person } from '@/domain/patients/identity'
import { readClinicName } from '@/server/clinic/read-clinic-name'
import type { Deps } from '@/server/deps'
import { usesWhatsApp } from '@/server/settings'

/** A family shares a phone, so each name on it agrees for itself. */
export const consentKey = ({ fullName, phone }: Person) => ({ phone, nameKey: nameKey(fullName) })

export const nextConsentCheck = ({ now }: Deps) => after(now(), 30 * DAY)

export const hasStopped = async ({ db }: Deps, phone: string, session?: ClientSession) =>
  !!(await db.whatsAppNumbers.findOne({ _id: phone }, { session }))?.stoppedAt

/** A consent holds under the patient's other names on that phone, as after a merge or a corrected spelling. */
export async function hasConsent(deps: Deps, session: ClientSession | undefined, person: Person) {
  const { db, settings } = deps
  const { phone } = person
  if (!usesWhatsApp(settings)) return false
  const consents = await db.consents.find({ phone }, { session }).toArray()
  if (consents.length === 0 || (await hasStopped(deps, phone, session))) return false
  const patient = await db.patients.findOne({ identities: identityOf(person) }, { session })
  const identities = patient?.identities ?? [identityOf(person)]
  return consents.some((consent) => identities.includes(identityOf(consent)))
}

export const WITHDREW_CONSENT = 'withdrew consent to WhatsApp'

/** A withdrawal deletes the consent, so only the audit log tells it from never having been asked. */
export async function hasWithdrawn(
  deps: Deps,
  session: ClientSession | undefined,
  patient: ObjectId,
  person: Person,
) {
  const withdrawal = { documentId: patient.toHexString(), action: WITHDREW_CONSENT }
  return (
    !!(await deps.db.auditLog.findOne(withdrawal, { session })) &&
    !(await hasConsent(deps, session, person))
  )
}

/** Whether they have asked for no WhatsApp messages, which goes for the desk's own too. */
export async function refusesWhatsApp(deps: Deps, person: Person) {
  if (await hasStopped(deps, person.phone)) return true
  const patient = await deps.db.patients.findOne({ identities: identityOf(person) })
  return !!patient && hasWithdrawn(deps, undefined, patient._id, person)
}

/** Renews `byWhatsApp`, the copy that the desk's screens read, on this phone's visits. */
export async function copyConsentToVisits(deps: Deps, session: ClientSession, phone: string) {
  const { appointments } = deps.db
  for (const visit of await appointments.find({ phone }, { session }).toArray()) {
    const byWhatsApp = await hasConsent(deps, session, visit)
    if (byWhatsApp !== !!visit.byWhatsApp)
      await appointments.updateOne({ _id: visit._id }, { $set: { byWhatsApp } }, { session })
  }
}

/** Renews that copy on the visits to come, at a start after WhatsApp was turned off or on again. */
export async function followWhatsAppSettings(deps: Deps) {
  const { db, now, settings } = deps
  const mayDiffer = usesWhatsApp(settings)
    ? { byWhatsApp: { $ne: true }, phone: { $in: await db.consents.distinct('phone') } }
    : { byWhatsApp: true }
  const toCome = { date: { $gte: clinicClock(now()).date }, ...mayDiffer }
  for await (const visit of db.appointments.find(toCome))
    await db.appointments.updateOne(
      { _id: visit._id },
      { $set: { byWhatsApp: await hasConsent(deps, undefined, visit) } },
    )
}

/**
 * Anyone can type a number into a form, so a tick there neither undoes a Stop nor replaces an
 * earlier consent. Staff, who have asked the patient, do both.
 */
export async function recordConsent(
  deps: Deps,
  session: ClientSession,
  person: Person,
  staff?: ObjectId,
) {
  const { db, now, settings } = deps
  const { fullName, phone } = person
  if (!usesWhatsApp(settings)) return
  if (await hasStopped(deps, phone, session)) {
    if (!staff) return
    // The Stop was for the whole family, and only this person has agreed again.
    await db.consents.deleteMany({ phone }, { session })
  }
  const consent = {
    ...{ fullName, wording: consentWording(await readClinicName(deps)) },
    ...{ agreedAt: now(), staff: staff ?? null, checkAt: nextConsentCheck(deps) },
  }
  await db.consents.updateOne(
    consentKey(person),
    staff ? { $set: consent } : { $setOnInsert: consent },
    { upsert: true, session },
  )
  if (staff)
    await db.whatsAppNumbers.updateOne(
      { _id: phone },
      { $set: { stoppedAt: null, known: true, updatedAt: now() } },
      { upsert: true, session },
    )
  await copyConsentToVisits(deps, session, phone)
}

/** A phone's Stop or Start. One that was made before the last known choice is ignored. */
export async function recordChoice(
  deps: Deps,
  session: ClientSession,
  phone: string,
  choice: 'stop' | 'start',
  choseAt: Date,
) {
  const { db, now } = deps
  const last = (await db.whatsAppNumbers.findOne({ _id: phone }, { session }))?.choseAt
  if (last && last > choseAt) return
  await db.whatsAppNumbers.updateOne(
    { _id: phone },
    { $set: { stoppedAt: choice === 'stop' ? now() : null, choseAt, updatedAt: now() } },
    { upsert: true, session },
  )
  await copyConsentToVisits(deps, session, phone)
}

/** For a booking whose name is corrected. */
export async function renameConsent(
  { db }: Deps,
  session: ClientSession,
  from: Person,
  to: Person,
) {
  if (await db.consents.findOne(consentKey(to), { session })) return
  const renamed = { ...consentKey(to), fullName: to.fullName }
  await db.consents.updateOne(consentKey(from), { $set: renamed }, { session })
}
