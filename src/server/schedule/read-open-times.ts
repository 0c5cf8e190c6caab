import type { ObjectId } from 'mongodb'
import { isInBookingWindow, isTooSoon } from '@/domain/booking/booking-window'
import { isOfferedAtDesk, isOfferedOnline } from '@/domain/catalogue/service'
import { slotStart } from '@/domain/clinic-time'
import { isStaffedAt, obstacleTo, pencilledLoad } from '@/domain/schedule/fit'
import type { Preference } from '@/domain/schedule/preference'
import type { Deps } from '@/server/deps'
import { dayOf, needOfService, readDiary, toSeats, type Diary, type Seat } from './diary'
import { liveSeats } from './read-loads'

interface Wish {
  service: string
  askedFor?: Preference
}

function openTimesOn(date: string, diary: Diary, seats: Seat[], now: Date) {
  const { notice } = diary.schedule
  const load = pencilledLoad(dayOf(diary, date, diary.plan(date).seatsPerSlot, seats))

  function startsFor({ service, askedFor }: Wish) {
    const need = needOfService(diary, service, askedFor)
    const isStaffed = (time: string) =>
      now < slotStart({ date, time }) && isStaffedAt(load, time, need)
    return {
      times: diary.plan(date, service, need.minutes).times,
      need,
      isStaffed,
      isOpen: (time: string) => isStaffed(time) && !obstacleTo(load, time, need),
    }
  }
  // Most people in a queue wait for the same thing.
  const known = new Map<string, string[]>()
  function atDesk(wish: Wish) {
    const key = `${wish.askedFor ?? ''} ${wish.service}`
    const { times, isOpen } = startsFor(wish)
    const open = known.get(key) ?? times.filter(isOpen)
    known.set(key, open)
    return open
  }
  function canBookOnline({ service }: Wish) {
    const offered = diary.serviceOf(service)
    return !!offered && isOfferedOnline(offered) && isInBookingWindow(date, now, notice)
  }
  function isFullFor(wish: Wish) {
    const { times, isStaffed, isOpen } = startsFor(wish)
    return !times.some(isOpen) && times.some(isStaffed)
  }
  return {
    atDesk,
    canBookOnline,
    /** Why no cancellation could free a time, in the terms of a `WindowDay`. */
    standing(wish: Wish) {
      const { times, need } = startsFor(wish)
      const closed = times.length === 0
      return { closed, unstaffed: !closed && !times.some((time) => isStaffedAt(load, time, need)) }
    },
    online(wish: Wish) {
      const open = atDesk(wish).filter((time) => !isTooSoon({ date, time }, now, notice))
      return open.length > 0 && canBookOnline(wish) ? open : []
    },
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
/**
 * Gives a function from one of `dates` to its free starts, for any service and preference. Unlike
 * `readDay` it uses no cache, so that all instances agree. The hold of `ownCheckout` does not count.
 */
export async function readOpenDays(deps: Deps, dates: string[], ownCheckout?: ObjectId) {
  const { db } = deps
  const others = ownCheckout && { checkout: { $ne: ownCheckout } }
  const inOrder = dates.toSorted()
  const [diary, rows] = await Promise.all([
    readDiary(db, inOrder[0] ?? '', inOrder.at(-1)),
    db.seats.find({ date: { $in: dates }, ...liveSeats(deps), ...others }).toArray(),
  ])
  const seats = await toSeats(deps, diary, rows)
  const seatsOn = (date: string) => seats.filter((seat) => seat.date === date)
  return (date: string) => openTimesOn(date, diary, seatsOn(date), deps.now())
}

export const readOpenTimes = async (deps: Deps, date: string) =>
  (await readOpenDays(deps, [date]))(date)
