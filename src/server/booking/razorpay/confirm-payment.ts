import { checkoutStatus } from '@/domain/booking/checkout-status'
import { refusals } from '@/domain/refusals'
import { readBooking } from '@/server/booking/read-booking'
import type { Deps } from '@/server/deps'
import type { SignedPayment } from '@/server/gateways/razorpay-entities'
import { isSignedPayment } from '@/server/gateways/signatures'
import { logFailure } from '@/server/logging'
import { noteDebit } from './check-orders'
import { settle } from './settle'

/** For Checkout's handler and its redirect. A signature shows only that the bank agreed, so Razorpay is asked about the capture. */
export async function confirmPayment(deps: Deps, signed: SignedPayment) {
  const { db, gateway, settings } = deps
  const { orderId, paymentId, signature } = signed
  if (!isSignedPayment(signed, settings.RAZORPAY_KEY_SECRET)) throw refusals.unverified()

  const payment = await gateway.fetchPayment(paymentId).catch((error: unknown) => {
    logFailure(deps, 'A payment could not be fetched', error)
  })
  if (payment && payment.order_id !== orderId) throw refusals.unverified()
  const justBooked = payment && (await settle(deps, payment, signature))
  if (justBooked) return { token: justBooked.token, status: justBooked.status }

  const checkout = await db.checkouts.findOne({ 'orders.orderId': orderId })
  if (!checkout) throw refusals.unverified()
  const { token } = checkout
  const booked = await db.appointments.findOneAndUpdate(
    { token, paymentId },
    { $set: { paymentSignature: signature } },
  )
  if (booked) return { token, status: booked.status }
  if (checkoutStatus(checkout) === 'refunding') return { token, status: 'cancelled' as const }
  if (payment?.status !== 'failed') await noteDebit(deps, orderId)
  // Staff may have deleted the booking.
  return { token, status: (await readBooking(deps, token))?.status ?? ('cancelled' as const) }
}
