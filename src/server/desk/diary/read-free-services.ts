import type { Slot } from '@/domain/schedule/timetable'
import type { Deps } from '@/server/deps'
import { readDiary, toSeats } from '@/server/schedule/diary'
import { liveSeats } from '@/server/schedule/read-loads'
import { openingsOn } from './openings'

/** The services that staff can book at one start. */
export async function readFreeServices(
  deps: Deps,
  { date, time, practitioner }: Slot & { practitioner?: string },
) {
  const { db } = deps
  const [diary, rows] = await Promise.all([
    readDiary(db, date),
    db.seats.find({ date, ...liveSeats(deps) }).toArray(),
  ])
  const { servicesAt } = openingsOn(diary, date, await toSeats(deps, diary, rows))
  return {
    services: servicesAt(time, practitioner ?? null).map(({ label, minutes }) => ({
      label,
      minutes,
    })),
  }
}
