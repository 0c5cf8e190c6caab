import { addDays, addMonths, after, clinicClock, DAY, eachDay } from '@/domain/clinic-time'
import { weeksCovering } from '@/domain/reports/range'
import type { Deps } from '@/server/deps'
import { readFirstDay, readSums } from '@/server/reports/read-sums'

/** Once a day, sums the last two years ahead of need. A report is right without it, only slower. */
export async function sumPastDays(deps: Deps) {
  const [{ jobs }, now, _id] = [deps.db, deps.now(), 'sum-past-days']
  const job = await jobs.findOneAndUpdate(
    { _id },
    { $setOnInsert: { dueAt: now } },
    { upsert: true, returnDocument: 'after' },
  )
  if (!job || job.dueAt > now) return

  const today = clinicClock(now).date
  const firstDay = (await readFirstDay(deps)) ?? today
  const days = eachDay(addMonths(today, -24), addDays(today, -1)).filter((day) => day >= firstDay)
  for (const week of weeksCovering(days)) {
    if (deps.stopping?.aborted) return
    await readSums(deps, week)
  }
  await jobs.updateOne({ _id }, { $set: { dueAt: after(now, DAY), doneAt: now } })
}
