import { ObjectId, type ClientSession } from 'mongodb'
import type { BookingDetails } from '@/domain/booking/booking-form'
import { checkoutStatus } from '@/domain/booking/checkout-status'
import { originOf, type Arrival } from '@/domain/booking/origin'
import { after, SECOND } from '@/domain/clinic-time'
import { refusals } from '@/domain/refusals'
import { CURRENCY } from '@/domain/money/paise'
import { sameName } from '@/domain/patients/name'
import { preferenceIn } from '@/domain/schedule/preference'
import { hasSeatAlready, runTogether } from '@/server/appointments/has-seat-already'
import type { StoredCheckout, StoredSeat, Visitor } from '@/server/db/documents'
import { inTransaction, lockKey } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { CALL_TIMEOUT_MS } from '@/server/gateways/razorpay'
import { needOfService, type Diary } from '@/server/schedule/diary'
import { isHoldFor, takeSeat, termsOfHold } from '@/server/schedule/take-seat'
import { newToken } from '@/server/appointments/identifiers'

const MAX_LIVE_HOLDS = 5
const MAX_OTHER_TABS = 5

interface Press {
  sessionId: string
  tab?: string
  origin?: Arrival
  details: BookingDetails
  visitor: Visitor
  diary: Diary
  /** The form had no checkout a moment ago. */
  isFirst: boolean
}

export const currentOrder = (checkout: StoredCheckout) =>
  checkout.orders.findLast(({ amount, unpayable }) => amount === checkout.amount && !unpayable)

/** Whether this press must create the order. If so it marks the checkout, and other presses wait. */
export function claimOrdering(checkout: StoredCheckout, now: Date) {
  if (currentOrder(checkout) || (checkout.orderingUntil && now < checkout.orderingUntil))
    return false
  checkout.orderingUntil = after(now, CALL_TIMEOUT_MS + 2 * SECOND)
  return true
}

/** It has booked, or taken a payment that is going back, and takes no further press. */
export const isOver = (checkout: StoredCheckout) =>
  ['paid', 'refunding'].includes(checkoutStatus(checkout))

/** Renewals stretch a hold to twice its length at most, counted from the first press. */
export const holdCeiling = ({ settings }: Deps, heldSince: Date) =>
  after(heldSince, 2 * settings.HOLD_SECONDS * SECOND)

/** Says whether the hold is a new one. */
async function moveOrRenewHold(
  deps: Deps,
  session: ClientSession,
  checkout: StoredCheckout,
  press: Press,
) {
  const { db, now } = deps
  const { diary, details, visitor } = press
  const { date, time, service } = details
  const earlier =
    checkout.presses > 1
      ? await db.seats.findOneAndDelete({ checkout: checkout._id }, { session })
      : null
  const renewed = isHoldFor(diary, earlier, details, now()) ? earlier : null

  const need = needOfService(diary, service, preferenceIn(details))
  const expiresAt = checkout.holdExpiresAt
  const holder = { checkout: checkout._id, expiresAt, visitorKey: visitor.key, service }
  const keepsRoom =
    renewed?.minutes === need.minutes && renewed.cleaningMinutes === need.cleaningMinutes
  // A hold from before the first practitioner must find one before it is paid for.
  const terms = keepsRoom ? { ...termsOfHold(renewed), mayBeUnassigned: false } : {}
  if ('refused' in (await takeSeat(deps, session, diary, { date, time, need, holder }, terms)))
    throw refusals.slotTaken()
  return !renewed
}

/** This visitor's, and everyone's on that day. */
function readLiveHolds({ db, now }: Deps, session: ClientSession, { details, visitor }: Press) {
  const expiresAt = { $gt: now() }
  const either = [
    { date: details.date, expiresAt },
    { visitorKey: visitor.key, expiresAt },
  ]
  return db.seats.find({ $or: either }, { session }).toArray()
}

async function refuseTooManyHolds(
  { db }: Deps,
  session: ClientSession,
  holds: StoredSeat[],
  { key }: Visitor,
) {
  await lockKey(db, session, `holds:${key}`)
  if (holds.filter(({ visitorKey }) => visitorKey === key).length > MAX_LIVE_HOLDS)
    throw refusals.tooManyHolds(MAX_LIVE_HOLDS)
}

/**
 * One patient takes one seat at a time. The refusal is that of a full slot, word for word, because
 * anyone can type a name and a phone.
 */
async function refuseSecondSeat(
  deps: Deps,
  session: ClientSession,
  own: ObjectId,
  holds: StoredSeat[],
  { diary, details }: Press,
) {
  const { db } = deps
  const { date, phone, fullName, service } = details
  const visit = { ...details, minutes: needOfService(diary, service).minutes }
  const others = holds
    .filter((hold) => hold.date === date && runTogether(hold, visit))
    .flatMap(({ checkout }) => (checkout?.equals(own) === false ? checkout : []))
  const paying =
    others.length === 0
      ? []
      : await db.checkouts
          .find({ _id: { $in: others }, 'details.phone': phone }, { session })
          .toArray()
  if (
    paying.some((other) => sameName(other.details?.fullName ?? '', fullName)) ||
    (await hasSeatAlready(deps, session, visit))
  )
    throw refusals.slotTaken()
}

/** Checkout may still be open in each of these. */
function otherTabs(earlier: StoredCheckout | null, pressing?: string) {
  const last =
    earlier?.tab && earlier.details ? [{ tab: earlier.tab, details: earlier.details }] : []
  return [...last, ...(earlier?.otherTabs ?? [])]
    .filter(({ tab }) => tab !== pressing)
    .slice(0, MAX_OTHER_TABS)
}

/**
 * Records a press of Pay and holds its seat; a refusal leaves the earlier hold and details as they
 * were. Of simultaneous presses of one form, only one is told that it `mustOrder`.
 */
export function holdSeat(deps: Deps, press: Press) {
  const { db, settings } = deps
  const { sessionId, details, visitor } = press
  let mayExist = !press.isFirst

  return inTransaction(db, async (session) => {
    const now = deps.now()
    const earlier = mayExist ? await db.checkouts.findOne({ sessionId }, { session }) : null
    // If another press came first, the unique index on `sessionId` forces a retry.
    mayExist = true
    if (earlier && isOver(earlier)) return { checkout: earlier, mustOrder: false }

    const heldSince =
      earlier && now < holdCeiling(deps, earlier.heldSince) ? earlier.heldSince : now
    const checkout: StoredCheckout = {
      _id: new ObjectId(),
      sessionId,
      token: newToken(),
      currency: CURRENCY,
      orders: [],
      payments: [],
      createdAt: now,
      ...earlier,
      details,
      visitor,
      ...(press.origin && { origin: originOf(press.origin) }),
      tab: press.tab ?? null,
      otherTabs: otherTabs(earlier, press.tab),
      withdrawn: false,
      // A second order beside a payment under way could take the fee twice.
      amount: earlier?.attemptUnderWay ? earlier.amount : press.diary.schedule.feePaise,
      freeChangeHours: press.diary.schedule.freeChangeHours,
      presses: (earlier?.presses ?? 0) + 1,
      heldSince,
      holdExpiresAt: new Date(
        Math.min(
          after(now, settings.HOLD_SECONDS * SECOND).getTime(),
          holdCeiling(deps, heldSince).getTime(),
        ),
      ),
      checkAt: now,
      lookups: 0,
      nextLookupAt: null,
      updatedAt: now,
    }
    const mustOrder = claimOrdering(checkout, now)

    await db.checkouts.replaceOne({ _id: checkout._id }, checkout, { upsert: true, session })
    const isNewHold = await moveOrRenewHold(deps, session, checkout, press)
    const holds = await readLiveHolds(deps, session, press)
    if (isNewHold) await refuseTooManyHolds(deps, session, holds, visitor)
    await refuseSecondSeat(deps, session, checkout._id, holds, press)
    return { checkout, mustOrder }
  })
}
