import type { ClientSession } from 'mongodb'
import { identityOf } from '@/domain/patients/identity'
import { recordAudit, staffIn, type Actor } from '@/server/audit/record-audit'
import type { StoredAppointment } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { hasConsent, recordConsent, renameConsent } from '@/server/messages/consent'
import { usesWhatsApp } from '@/server/settings'

/** Records a consent that came with the change, and gives the appointment with `byWhatsApp` set. */
export async function followConsent(
  deps: Deps,
  session: ClientSession,
  before: StoredAppointment | null,
  after: StoredAppointment,
  { actor, agreesToWhatsApp }: { actor: Actor; agreesToWhatsApp?: boolean | null },
): Promise<StoredAppointment> {
  if (!usesWhatsApp(deps.settings))
    return after.byWhatsApp ? { ...after, byWhatsApp: false } : after
  const isRespelt =
    before?.phone === after.phone &&
    !!before.patient?.equals(after.patient) &&
    identityOf(before) !== identityOf(after)
  if (
    isRespelt &&
    !(await deps.db.patients.findOne({ identities: identityOf(before) }, { session }))
  )
    await renameConsent(deps, session, before, after)

  if (agreesToWhatsApp) {
    const staff = staffIn(actor)
    await recordConsent(deps, session, after, staff)
    if (staff)
      await recordAudit(deps, session, {
        ...{ actor, action: 'took consent to WhatsApp', subject: 'patients' },
        documentId: after.patient?.toHexString(),
      })
  }
  return { ...after, byWhatsApp: await hasConsent(deps, session, after) }
}
