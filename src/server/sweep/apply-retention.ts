import { addMonths, clinicClock, slotStart } from '@/domain/clinic-time'
import type { Deps } from '@/server/deps'
import { dropUnusedConsents } from '@/server/patients/whatsapp-consent'
import { finishErasures } from '@/server/privacy/erase-patient'
import { deletePastEntries } from '@/server/waitlist/end-entries'

export async function applyRetention(deps: Deps) {
  const { db, payload, now } = deps
  const { retentionMonths } = await payload.findGlobal({ slug: 'clinic', depth: 0 })
  const clock = clinicClock(now())
  const olderThan = (months: number) => ({
    createdAt: { $lt: slotStart({ ...clock, date: addMonths(clock.date, -months) }) },
  })
  await db.abandonedPayments.deleteMany(olderThan(retentionMonths.abandonedPayments))
  await db.contactSubmissions.deleteMany(olderThan(retentionMonths.contactMessages))
  await db.outbox.deleteMany({ ...olderThan(retentionMonths.mail), status: { $ne: 'waiting' } })
  await deletePastEntries(deps)
  await dropUnusedConsents(deps)
  await finishErasures(deps)
}
