import { ObjectId, type ClientSession } from 'mongodb'
import type { BookingDetails } from '@/domain/booking/booking-form'
import { checkoutStatus } from '@/domain/booking/checkout-status'
import { after, SECOND } from '@/domain/clinic-time'
import { refusals } from '@/domain/refusals'
import { CURRENCY } from '@/domain/money/paise'
import { sameName } from '@/domain/patients/name'
import { hasSeatAlready } from '@/server/appointments/has-seat-already'
import type { StoredCheckout, Visitor } from '@/server/db/documents'
import { inTransaction, lockKey } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { CALL_TIMEOUT_MS } from '@/server/gateways/razorpay'
import { takeSeat } from '@/server/schedule/take-seat'
import { newToken } from '@/server/appointments/identifiers'

const MAX_LIVE_HOLDS = 5
const MAX_OTHER_TABS = 5

interface Press {
  sessionId: string
  tab?: string
  details: BookingDetails
  visitor: Visitor
  feePaise: number
  seatsPerSlot: number
}

export const currentOrder = (checkout: StoredCheckout) =>
  checkout.orders.findLast(({ amount, unpayable }) => amount === checkout.amount && !unpayable)

/** It has booked, or taken a payment that is going back, and takes no further press. */
export const isOver = (checkout: StoredCheckout) =>
  ['paid', 'refunding'].includes(checkoutStatus(checkout))

/** Renewals stretch a hold to twice its length at most, counted from the first press. */
export const holdCeiling = ({ settings }: Deps, heldSince: Date) =>
  after(heldSince, 2 * settings.HOLD_SECONDS * SECOND)

async function moveOrRenewHold(
  deps: Deps,
  session: ClientSession,
  checkout: StoredCheckout,
  press: Press,
) {
  const { db, now } = deps
  const { date, time } = press.details
  const hold = {
    checkout: checkout._id,
    expiresAt: checkout.holdExpiresAt,
    visitorKey: press.visitor.key,
  }
  const live = { expiresAt: { $gt: now() } }

  if (checkout.presses > 1) {
    const renewed = await db.seats.updateOne(
      { checkout: checkout._id, date, time, ...live },
      { $set: { expiresAt: hold.expiresAt } },
      { session },
    )
    if (renewed.matchedCount > 0) return
    await db.seats.deleteOne({ checkout: checkout._id }, { session })
  }
  if (!(await takeSeat(deps, session, { date, time }, press.seatsPerSlot, hold)))
    throw refusals.slotTaken()

  await lockKey(db, session, `holds:${hold.visitorKey}`)
  if (
    (await db.seats.countDocuments({ visitorKey: hold.visitorKey, ...live }, { session })) >
    MAX_LIVE_HOLDS
  ) {
    throw refusals.tooManyHolds(MAX_LIVE_HOLDS)
  }
}

/**
 * One patient takes one seat of a slot. The refusal is that of a full slot, word for word, because
 * anyone can type a name and a phone.
 */
async function refuseSecondSeat(
  deps: Deps,
  session: ClientSession,
  own: ObjectId,
  details: BookingDetails,
) {
  const { db, now } = deps
  const { date, time, phone, fullName } = details
  // A renewal with a changed name takes no new seat, so nothing else would make two forms conflict.
  await lockKey(db, session, `slot:${date} ${time}`)
  const holds = await db.seats
    .find({ date, time, expiresAt: { $gt: now() } }, { session })
    .toArray()
  const others = holds.flatMap(({ checkout }) => (checkout?.equals(own) === false ? checkout : []))
  const paying = await db.checkouts
    .find({ _id: { $in: others }, 'details.phone': phone }, { session })
    .toArray()
  if (
    paying.some((other) => sameName(other.details?.fullName ?? '', fullName)) ||
    (await hasSeatAlready(deps, session, details))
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

  return inTransaction(db, async (session) => {
    const now = deps.now()
    const earlier = await db.checkouts.findOne({ sessionId }, { session })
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
      tab: press.tab ?? null,
      otherTabs: otherTabs(earlier, press.tab),
      withdrawn: false,
      // A second order beside a payment under way could take the fee twice.
      amount: earlier?.attemptUnderWay ? earlier.amount : press.feePaise,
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
    const mustOrder =
      !currentOrder(checkout) && !(checkout.orderingUntil && now < checkout.orderingUntil)
    if (mustOrder) checkout.orderingUntil = after(now, CALL_TIMEOUT_MS + 2 * SECOND)

    await db.checkouts.replaceOne({ _id: checkout._id }, checkout, { upsert: true, session })
    await moveOrRenewHold(deps, session, checkout, press)
    await refuseSecondSeat(deps, session, checkout._id, details)
    return { checkout, mustOrder }
  })
}
