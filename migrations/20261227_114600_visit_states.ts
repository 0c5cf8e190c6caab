// A no-show gives up its seat, and a visit outside the hours records the hours that it depends on.
import type { MigrateUpArgs } from '@payloadcms/db-mongodb'
import { describeOverbooking } from '@/domain/appointments/visit-state'
import { openDatabase } from '@/server/db/database'
import { readWholeCalendar } from '@/server/schedule/read-schedule'

export async function up({ payload, session }: MigrateUpArgs) {
  const db = openDatabase(payload)
  const noShows = await db.appointments.distinct('_id', { status: 'no-show' })
  await db.seats.deleteMany({ appointment: { $in: noShows } }, { session })

  const calendar = await readWholeCalendar(db)
  const closures = await db.mongo
    .collection<{ date: string; until?: string; createdAt: Date }>('special-days')
    .find({ closed: true })
    .toArray()
  for await (const visit of db.appointments.find({ status: 'confirmed', outsideHours: true })) {
    const { nearestSlot } = describeOverbooking(visit, calendar.planFor(visit))
    const overbooked = await db.auditLog.findOne(
      { documentId: visit._id.toHexString(), action: 'overbooked' },
      { sort: { createdAt: -1 } },
    )
    const placedAt = (overbooked ?? visit).createdAt
    const duringClosure = closures.some(
      ({ date, until, createdAt }) =>
        date <= visit.date && visit.date <= (until || date) && createdAt < placedAt,
    )
    await db.appointments.updateOne(
      { _id: visit._id },
      { $set: { nearestSlot, duringClosure } },
      { session },
    )
  }
}

export const down = () => Promise.reject(new Error('Restore the backup from before the upgrade.'))
