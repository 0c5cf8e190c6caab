import { clinicClock } from '@/domain/clinic-time'
import type { ReportChange } from '@/server/db/documents'
import type { Deps } from '@/server/deps'

const BATCH = 1000

/** The days that the changes name, those of their money, and those on which their patients may be new. */
async function daysTouchedBy({ db }: Deps, changes: ReportChange[]) {
  const paymentIds = changes.flatMap((change) => change.paymentIds ?? [])
  const [deskDays, checkouts, visitDays] = await Promise.all([
    db.payments.distinct('receivedOn', {
      $or: [
        { appointment: { $in: changes.flatMap(({ visit }) => visit ?? []) } },
        { bill: { $in: changes.flatMap(({ bill }) => bill ?? []) } },
      ],
    }),
    db.checkouts.find({ 'payments.paymentId': { $in: paymentIds } }).toArray(),
    db.appointments.distinct('date', {
      patient: { $in: changes.flatMap(({ patients }) => patients ?? []) },
      // A visit cannot alter who was new before it. A merge names no day, and so reaches all.
      date: { $gte: earliestWithPatients(changes) },
    }),
  ])
  const onlineDays = checkouts
    .flatMap(({ payments }) => payments)
    .flatMap(({ recordedAt, repayments }) => [
      recordedAt,
      ...(repayments ?? []).map(({ at }) => at),
    ])
    .map((instant) => clinicClock(instant).date)
  return new Set([
    ...changes.flatMap(({ days }) => days ?? []),
    ...deskDays,
    ...onlineDays,
    ...visitDays,
  ])
}

const earliestWithPatients = (changes: ReportChange[]) =>
  changes.flatMap(({ patients, days }) => (patients ? (days ?? ['']) : [])).sort()[0] ?? ''

/** Empties the sums that recorded changes have outdated. It is safe to repeat, and to run twice at once. */
export async function dropChangedDays(deps: Deps) {
  const { reportChanges, reportDays } = deps.db
  let changes: ReportChange[]
  do {
    changes = await reportChanges.find().limit(BATCH).toArray()
    if (changes.length === 0) return
    const drops = [...(await daysTouchedBy(deps, changes))].map((_id) => ({
      updateOne: {
        filter: { _id },
        update: { $set: { sums: null }, $inc: { version: 1 } },
        upsert: true,
      },
    }))
    if (drops.length > 0) await reportDays.bulkWrite(drops)
    await reportChanges.deleteMany({ _id: { $in: changes.map(({ _id }) => _id) } })
  } while (changes.length === BATCH)
}
