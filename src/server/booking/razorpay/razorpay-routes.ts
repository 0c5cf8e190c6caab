import { managePath } from '@/domain/booking/booking-view'
import { isRefusal } from '@/domain/errors'
import { watchDatabase } from '@/server/db/watch-database'
import type { Deps } from '@/server/deps'
import { signedPayment } from '@/server/gateways/razorpay-entities'
import { logFailure } from '@/server/logging'
import { confirmPayment } from './confirm-payment'
import { receiveWebhook } from './receive-webhook'
import { bookingCookie } from '@/server/http/booking-cookies'
import { tooLarge, withSmallBody } from '@/server/http/small-body'
import { unavailable } from '@/server/http/unavailable'

async function answerWebhook(deps: Deps, incoming: Request) {
  const request = await withSmallBody(incoming)
  if (!request) return tooLarge()
  try {
    const ok = await receiveWebhook(
      deps,
      Buffer.from(await request.arrayBuffer()),
      request.headers.get('x-razorpay-signature') ?? '',
    )
    return Response.json({ ok }, { status: ok ? 200 : 400 })
  } catch (error) {
    logFailure(deps, 'A webhook failed', error)
    return Response.json({ ok: false }, { status: 500 })
  }
}

export const handleWebhook = (deps: Deps, request: Request) =>
  watchDatabase(deps.db, () => answerWebhook(deps, request), unavailable)

const seeOther = (location: string, headers: Record<string, string> = {}) =>
  new Response(null, { status: 303, headers: { Location: location, ...headers } })

/** A fee that staff asked for is paid from its booking's own page, and goes back there. */
function ownPageOf({ url }: Request) {
  const reference = new URL(url).searchParams.get('ref') ?? ''
  return /^\w{1,20}$/.test(reference) ? managePath(reference) : null
}

/**
 * Where Checkout posts the patient back in browsers that cannot run its handler. A failure comes
 * unsigned, so it is not believed: /booking finds the outcome by the browser's own cookie.
 */
async function answerCallback(deps: Deps, incoming: Request) {
  const request = await withSmallBody(incoming)
  if (!request) return tooLarge()
  const ownPage = ownPageOf(incoming)
  const form = new URLSearchParams(await request.text())
  const signed = signedPayment.safeParse({
    orderId: form.get('razorpay_order_id'),
    paymentId: form.get('razorpay_payment_id'),
    signature: form.get('razorpay_signature'),
  })
  try {
    if (signed.success) {
      const { token, status } = await confirmPayment(deps, signed.data)
      if (ownPage) return seeOther(`${ownPage}&payment=${status === 'cancelled' ? 'late' : 'made'}`)
      return seeOther('/booking/success', {
        'Set-Cookie': bookingCookie(deps.settings, 'checkout', token),
      })
    }
  } catch (error) {
    if (!isRefusal(error)) logFailure(deps, 'A callback failed', error)
  }
  return seeOther(ownPage ? `${ownPage}&payment=failed` : '/booking?payment=failed')
}

/** In an outage the patient may well have paid, so they go to the screen that waits for the outcome. */
export const handleCallback = (deps: Deps, request: Request) =>
  watchDatabase(
    deps.db,
    () => answerCallback(deps, request),
    () => seeOther(ownPageOf(request) ?? '/booking/success'),
  )
