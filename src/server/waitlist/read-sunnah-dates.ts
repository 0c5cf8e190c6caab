import { bookingWindow } from '@/domain/booking/booking-window'
import { isOfferedAtDesk } from '@/domain/catalogue/service'
import { addDays, clinicClock, eachDay } from '@/domain/clinic-time'
import { sunnahDayOf } from '@/domain/schedule/sunnah-days'
import { readServices } from '@/server/catalogue/read-services'
import type { Deps } from '@/server/deps'
import { readOpenDays } from '@/server/schedule/read-open-times'

/** The next three open Sunnah days after today, for the desk's form. None if no service marks them. */
export async function readSunnahDates(deps: Deps, hijriAdjustment: number) {
  const marking = (await readServices(deps.db)).filter(
    (each) => isOfferedAtDesk(each) && each.sunnahDays,
  )
  if (marking.length === 0) return []
  const today = clinicClock(deps.now()).date
  const { last } = bookingWindow(deps.now(), { days: 0 })
  const dates = eachDay(addDays(today, 1), last).filter((day) => sunnahDayOf(day, hijriAdjustment))
  const openOn = await readOpenDays(deps, dates)
  return dates
    .filter((date) =>
      marking.some(({ label }) => !openOn(date).standing({ service: label }).closed),
    )
    .slice(0, 3)
}
