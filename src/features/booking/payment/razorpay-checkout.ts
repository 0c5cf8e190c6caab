import type { BookingDetails } from '@/domain/booking/booking-form'
import type { Outputs } from '@/trpc/client'

interface CheckoutSuccess {
  razorpay_order_id: string
  razorpay_payment_id: string
  razorpay_signature: string
}

type RazorpayConstructor = new (options: object) => {
  open(): void
  on(event: 'payment.failed', listener: () => void): void
}

declare global {
  interface Window {
    Razorpay?: RazorpayConstructor
  }
}

export const PAYMENT_FAILED = 'Payment failed. Please try again.'
export const SCRIPT_FAILED = 'Payment gateway failed to load. Please try again.'

const LOAD_TIMEOUT_MS = 9000
const SHORTEST_CHECKOUT_SECONDS = 120

/** Null if the script did not come: content blockers stop it, and so does a weak signal. */
export async function loadCheckout(url: string) {
  if (!window.Razorpay) {
    await new Promise((done) => {
      const script = Object.assign(document.createElement('script'), {
        src: url,
        onload: done,
        onerror: done,
      })
      document.head.append(script)
      setTimeout(done, LOAD_TIMEOUT_MS)
    })
  }
  return window.Razorpay ?? null
}

/** Browsers in which Checkout cannot call a handler, and posts the patient back instead. */
const NEEDS_REDIRECT = /Instagram|FBAN|FBAV|FB_IAB|Messenger|Opera|OPR\/|UCBrowser|; wv\)/

const ANDROID_WEBVIEW = /Android.*(; wv\)|Instagram|FBAV|FB_IAB)/

type CheckoutResult =
  | { paid: { orderId: string; paymentId: string; signature: string } }
  | { closed: 'modal_closed' | 'timeout' }

interface CheckoutRequest {
  order: NonNullable<Outputs['booking']['payFee']>
  details: Pick<BookingDetails, 'fullName' | 'email' | 'phone'>
  clinicName: string
  tab?: string
  /** The booking to return to, when its fee is paid from its own page. */
  reference?: string
  /** Called for each failed attempt; Checkout stays open for another. */
  onFailure: () => void
}

export function openCheckout(
  Razorpay: RazorpayConstructor,
  { order, details, clinicName, tab, reference, onFailure }: CheckoutRequest,
) {
  const timeout = Math.max(order.holdSeconds, SHORTEST_CHECKOUT_SECONDS)
  const timesOutAt = Date.now() + (timeout - 1) * 1000
  return new Promise<CheckoutResult>((resolve) => {
    const checkout = new Razorpay({
      key: order.keyId,
      order_id: order.orderId,
      amount: order.amount,
      currency: order.currency,
      name: clinicName,
      // Razorpay is not told which service.
      description: 'Consultation fee',
      prefill: {
        name: details.fullName,
        email: details.email || undefined,
        contact: details.phone,
      },
      ...(!details.email && { hidden: { email: true } }),
      // They come back on the payment, and say whose details it pays for.
      notes: tab ? { tab } : {},
      theme: { color: getComputedStyle(document.body).getPropertyValue('--color-forest') },
      timeout,
      handler: (result: CheckoutSuccess) =>
        resolve({
          paid: {
            orderId: result.razorpay_order_id,
            paymentId: result.razorpay_payment_id,
            signature: result.razorpay_signature,
          },
        }),
      modal: {
        ondismiss: () => resolve({ closed: Date.now() < timesOutAt ? 'modal_closed' : 'timeout' }),
      },
      // Without it Checkout offers no UPI app inside an Android app's browser.
      ...(ANDROID_WEBVIEW.test(navigator.userAgent) && { webview_intent: true }),
      ...(NEEDS_REDIRECT.test(navigator.userAgent) && {
        redirect: true,
        callback_url: `${location.origin}/api/razorpay/callback${reference ? `?ref=${reference}` : ''}`,
      }),
    })
    checkout.on('payment.failed', onFailure)
    checkout.open()
  })
}
