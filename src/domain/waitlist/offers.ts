import { after, MINUTE } from '@/domain/clinic-time'

/** A free time is offered to this many, and to as many more after each round. */
export const AT_A_TIME = 3
export const ROUND_MINUTES = 30

/** The last offer that an entry had for a day. */
export interface Offer {
  date: string
  /** The offered times that have stayed free since. */
  times: string[]
  at: Date
}

export interface Waiter {
  /** The times that fit this person now. */
  free: string[]
  offer?: Offer
}

/** A time that was taken no longer counts as offered, so it is offered again if it frees again. */
export const withoutTaken = (offer: Offer, free: string[]): Offer => ({
  ...offer,
  times: offer.times.filter((time) => free.includes(time)),
})

const timesInRound = ({ offer }: Waiter, now: Date) =>
  offer && now < after(offer.at, ROUND_MINUTES * MINUTE) ? offer.times : []

/** Ask in order of joining, and record each offer in `queue` before asking about the next person. */
export function isDueAnOffer(waiter: Waiter, queue: Waiter[], now: Date) {
  const hasNews = waiter.free.some((time) => !waiter.offer?.times.includes(time))
  if (!hasNews || timesInRound(waiter, now).length > 0) return false
  // By person and not by start: one free hour can hold several starts.
  const rivals = queue.filter((other) =>
    timesInRound(other, now).some((time) => waiter.free.includes(time)),
  )
  return rivals.length < AT_A_TIME
}
