import type { ClinicView } from '@/domain/clinic'
import type { Deps } from '@/server/deps'
import { readMoneyAttention } from './read-money-attention'
import { readOverdueBackup } from './read-overdue-backup'
import { readScheduleAttention } from './read-schedule-attention'
import { toDeskAppointment } from './to-desk-appointment'

/** Everything that waits for a person. Only a super admin is shown the accounts. */
export async function readAttention(deps: Deps, clinic: ClinicView, superAdmin: boolean) {
  const { db, payload } = deps
  const [pending, touched, money, mail, users, backup] = await Promise.all([
    db.appointments.find({ status: 'pending' }).toArray(),
    readScheduleAttention(deps, clinic),
    readMoneyAttention(deps),
    db.outbox
      .find({ status: { $in: ['waiting', 'failed'] }, problem: { $type: 'string' } })
      .limit(50)
      .toArray(),
    superAdmin
      ? payload.find({ collection: 'users', where: { role: { equals: 'pending' } }, limit: 50 })
      : { docs: [] },
    readOverdueBackup(deps),
  ])
  return {
    pending: pending.map((each) => toDeskAppointment(each, 'pending', clinic)),
    ...touched,
    ...money,
    mail: mail.map(({ _id, to, kind, status, problem, appointment }) => ({
      id: _id.toHexString(),
      to,
      kind,
      status,
      problem,
      appointmentId: appointment?.toHexString(),
    })),
    accounts: users.docs.map(({ id, name, email }) => ({ id, name, email })),
    backup,
  }
}

export type Attention = Awaited<ReturnType<typeof readAttention>>
