import { ObjectId, type ClientSession } from 'mongodb'
import type { BookingDetails } from '@/domain/booking/booking-form'
import { after, SECOND } from '@/domain/clinic-time'
import { Refusal } from '@/domain/errors'
import { CURRENCY } from '@/domain/money/paise'
import type { StoredCheckout, Visitor } from '@/server/db/documents'
import { inTransaction, lockKey } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { CALL_TIMEOUT_MS } from '@/server/gateways/razorpay'
import { slotTaken } from '@/server/schedule/refuse-slot'
import { takeSeat } from '@/server/schedule/take-seat'
import { newToken } from '@/server/appointments/identifiers'

const MAX_LIVE_HOLDS = 5

interface Press {
  sessionId: string
  details: BookingDetails
  visitor: Visitor
  feePaise: number
  seatsPerSlot: number
}

export const currentOrder = (checkout: StoredCheckout) =>
  checkout.orders.findLast(({ amount, unpayable }) => amount === checkout.amount && !unpayable)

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
  if (!(await takeSeat(deps, session, { date, time }, press.seatsPerSlot, hold))) throw slotTaken()

  await lockKey(db, session, `holds:${hold.visitorKey}`)
  if (
    (await db.seats.countDocuments({ visitorKey: hold.visitorKey, ...live }, { session })) >
    MAX_LIVE_HOLDS
  ) {
    throw new Refusal(
      'TOO_MANY_REQUESTS',
      `Too many unpaid bookings from your network: the limit is ${MAX_LIVE_HOLDS} at a time. Please try again shortly.`,
    )
  }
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
    if (earlier?.appointment) return { checkout: earlier, mustOrder: false }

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
    return { checkout, mustOrder }
  })
}
