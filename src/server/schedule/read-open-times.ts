import type { ObjectId } from 'mongodb'
import { isInBookingWindow, isTooSoon } from '@/domain/booking/booking-window'
import { isOfferedAtDesk, isOfferedOnline } from '@/domain/catalogue/service'
import { slotStart } from '@/domain/clinic-time'
import { isStaffedAt, obstacleTo, pencilledLoad } from '@/domain/schedule/fit'
import type { Preference } from '@/domain/schedule/preference'
import type { Deps } from '@/server/deps'
import { dayOf, needOfService, readDiary, toSeats } from './diary'
import { liveSeats } from './read-loads'

interface Wish {
  service: string
  askedFor?: Preference
}

/**
 * One day's free starts, for any service and preference. Unlike `readDay` it uses no cache, so that
 * all instances agree. The hold of `ownCheckout` does not count.
 */
export async function readOpenTimes(deps: Deps, date: string, ownCheckout?: ObjectId) {
  const { db } = deps
  const others = ownCheckout && { checkout: { $ne: ownCheckout } }
  const [diary, rows] = await Promise.all([
    readDiary(db, date),
    db.seats.find({ date, ...liveSeats(deps), ...others }).toArray(),
  ])
  const [now, { notice }] = [deps.now(), diary.schedule]
  const seats = await toSeats(deps, diary, rows)
  const load = pencilledLoad(dayOf(diary, date, diary.plan(date).seatsPerSlot, seats))

  function startsFor({ service, askedFor }: Wish) {
    const need = needOfService(diary, service, askedFor)
    const { times } = diary.plan(date, service, need.minutes)
    return {
      staffed: times.filter(
        (time) => now < slotStart({ date, time }) && isStaffedAt(load, time, need),
      ),
      isOpen: (time: string) => !obstacleTo(load, time, need),
    }
  }
  function atDesk(wish: Wish) {
    const { staffed, isOpen } = startsFor(wish)
    return staffed.filter(isOpen)
  }
  function canBookOnline({ service }: Wish) {
    const offered = diary.serviceOf(service)
    return !!offered && isOfferedOnline(offered) && isInBookingWindow(date, now, notice)
  }
  function isFullFor(wish: Wish) {
    const { staffed, isOpen } = startsFor(wish)
    return staffed.length > 0 && !staffed.some(isOpen)
  }
  return {
    atDesk,
    canBookOnline,
    online: (wish: Wish) =>
      canBookOnline(wish)
        ? atDesk(wish).filter((time) => !isTooSoon({ date, time }, now, notice))
        : [],
    /** Whether some service, or some practitioner, has no time left. */
    isFullForSome: () =>
      diary.services
        .filter(isOfferedAtDesk)
        .some(({ label }) =>
          [null, ...diary.practitioners.map(({ id }) => id)].some((askedFor) =>
            isFullFor({ service: label, askedFor }),
          ),
        ),
  }
}
