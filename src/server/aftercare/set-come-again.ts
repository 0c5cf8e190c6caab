import { ObjectId } from 'mongodb'
import { comeAgainDay, type ComeAgain } from '@/domain/aftercare/come-again'
import { slotStart } from '@/domain/clinic-time'
import { refusals } from '@/domain/refusals'
import { recordAudit, type Actor } from '@/server/audit/record-audit'
import type { StoredAppointment } from '@/server/db/documents'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'

export const comeAgainOf = (visit: StoredAppointment): ComeAgain => ({
  weeks: visit.comeAgainWeeks ?? null,
  agreed: !!visit.comeAgainAgreedAt,
  reminded: !!visit.comeAgainRemindedAt,
})

export const comeAgainTime = (visitDate: string, weeks: number) =>
  slotStart({ date: comeAgainDay(visitDate, weeks), time: '10:00' })

export const takesComeAgain = ({ status, phone }: StoredAppointment) =>
  !!phone && (status === 'confirmed' || status === 'completed')

interface Change {
  id: string
  weeks?: number | null
  agreed?: boolean
}

/** Changes only what is given. It raises no revision: the appointment's form neither shows nor saves these fields. */
export function setComeAgain(deps: Deps, actor: Actor, { id, ...change }: Change) {
  const { db, now } = deps
  const _id = new ObjectId(id)
  return inTransaction(db, async (session) => {
    const visit = await db.appointments.findOne({ _id }, { session })
    if (!visit) throw refusals.bookingNotFound()
    const before = comeAgainOf(visit)
    const { weeks = before.weeks, agreed = before.agreed } = change
    if ((change.weeks || change.agreed) && !takesComeAgain(visit)) throw refusals.noComeAgain()

    const fields = {
      comeAgainWeeks: weeks,
      comeAgainAgreedAt: weeks && agreed ? (visit.comeAgainAgreedAt ?? now()) : null,
      comeAgainAt: weeks && agreed && !before.reminded ? comeAgainTime(visit.date, weeks) : null,
    }
    await db.appointments.updateOne({ _id }, { $set: fields }, { session })
    const after = comeAgainOf({ ...visit, ...fields })
    await recordAudit(deps, session, {
      ...{ actor, action: 'changed', subject: 'appointments', documentId: id },
      detail: `come again, reminder ${after.agreed ? 'agreed' : 'not agreed'}`,
    })
    return after
  })
}
