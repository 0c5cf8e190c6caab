import type { ClinicView } from '@/domain/clinic'
import { handlesMoney, isAdmin, isSuperAdmin, type Account } from '@/domain/staff/roles'
import { readUnbilledCourses } from '@/server/courses/read-courses'
import type { Deps } from '@/server/deps'
import { BY_MAIL } from '@/server/messages/queue-mail'
import { readBillRows } from '@/server/money/bills/read-dues'
import { readVisitAlerts, withAlerts } from '@/server/patients/read-alerts'
import { readImportAttention } from './read-import-attention'
import { usesWhatsApp } from '@/server/settings'
import { readMoneyAttention } from './read-money-attention'
import { readOverdueBackup } from './read-overdue-backup'
import { readScheduleAttention } from './read-schedule-attention'
import { readScreeningAttention } from './read-screening-attention'
import { toDeskAppointment } from '@/server/desk/to-desk-appointment'

async function readUnsentMail(deps: Deps) {
  const { outbox, appointments } = deps.db
  const mail = await outbox
    .find({ status: { $in: ['waiting', 'failed'] }, problem: { $type: 'string' }, ...BY_MAIL })
    .limit(50)
    .toArray()
  const ids = mail.flatMap(({ appointment }) => appointment ?? [])
  const visits = ids.length > 0 ? await appointments.find({ _id: { $in: ids } }).toArray() : []
  const alertOf = await readVisitAlerts(deps, visits)
  return mail.map(({ _id, to, kind, status, problem, appointment }) => ({
    ...{ id: _id.toHexString(), to, kind, status, problem },
    appointmentId: appointment?.toHexString(),
    alert: alertOf(appointment),
  }))
}

/** One line for each cause, however many messages it holds up. */
const readHeldWhatsApp = ({ db }: Deps) =>
  db.outbox.distinct('problem', {
    channel: 'whatsapp',
    status: 'waiting',
    problem: { $type: 'string' },
  })

/** What waits for a person, of the things that this account may act on. */
export async function readAttention(deps: Deps, clinic: ClinicView, account: Account) {
  const { db, payload } = deps
  const [pending, imported, touched, money, mail, users, backup] = await Promise.all([
    db.appointments.find({ status: 'pending', imported: { $ne: true } }).toArray(),
    readImportAttention(deps, clinic, account),
    readScheduleAttention(deps, clinic),
    handlesMoney(account)
      ? readMoneyAttention(deps)
      : { payments: [], uncaptured: [], disputes: [], advances: [] },
    isAdmin(account) ? readUnsentMail(deps) : [],
    isSuperAdmin(account)
      ? payload.find({ collection: 'users', where: { role: { equals: 'pending' } }, limit: 50 })
      : { docs: [] },
    isAdmin(account) ? readOverdueBackup(deps) : [],
  ])
  return {
    forDoctor: await withAlerts(deps, await readScreeningAttention(deps, clinic)),
    pending: await withAlerts(
      deps,
      pending.map((each) => toDeskAppointment(each, 'pending', clinic)),
    ),
    ...imported,
    ...touched,
    unstaffedServices: isAdmin(account) ? touched.unstaffedServices : [],
    ...money,
    overpaidBills: handlesMoney(account)
      ? await readBillRows(deps, { balancePaise: { $lt: 0 } })
      : [],
    cancelledBills: isAdmin(account) ? await readBillRows(deps, { undecided: true }) : [],
    mail,
    whatsApp: isAdmin(account) && usesWhatsApp(deps.settings) ? await readHeldWhatsApp(deps) : [],
    unbilledCourses: handlesMoney(account) ? await readUnbilledCourses(deps) : [],
    accounts: users.docs.map(({ id, name, email }) => ({ id, name, email })),
    backup,
  }
}

export type Attention = Awaited<ReturnType<typeof readAttention>>
