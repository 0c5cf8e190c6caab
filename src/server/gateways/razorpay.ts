import type { AxiosInstance } from 'axios'
import Razorpay from 'razorpay'
import * as z from 'zod/mini'
import { CURRENCY } from '@/domain/money/paise'
import type { Settings } from '@/server/settings'
import {
  disputeEntity,
  orderEntity,
  paymentEntity,
  refundEntity,
  type Payment,
} from './razorpay-entities'

/** A press of Pay can make two calls, and the patient must hear within 10 seconds. */
export const CALL_TIMEOUT_MS = 4500
const PAGE = 100

class GatewayError extends Error {
  override readonly name = 'GatewayError'

  constructor(
    message: string,
    /** Razorpay understood the call and said no. After any other failure the call may have worked. */
    readonly refused = false,
  ) {
    super(message)
  }
}
export const isGatewayError = (error: unknown): error is GatewayError =>
  error instanceof Error && error.name === 'GatewayError'

const refusal = z.object({
  statusCode: z.number(),
  error: z.optional(z.object({ description: z.string() })),
})

/** The SDK rejects with a plain object for an HTTP error, and with a TypeError when nothing came back. */
async function answer<Entity>(call: Promise<unknown>, entity: z.ZodMiniType<Entity>) {
  const body = await call.catch((thrown: unknown) => {
    const { data } = refusal.safeParse(thrown)
    throw new GatewayError(
      data
        ? `Razorpay answered ${data.statusCode}. ${data.error?.description ?? ''}`.trim()
        : 'Razorpay did not answer',
      data?.statusCode === 400,
    )
  })
  const parsed = entity.safeParse(body)
  if (!parsed.success) throw new GatewayError('Razorpay’s answer could not be read')
  return parsed.data
}

const list = async <Entity>(call: Promise<unknown>, entity: z.ZodMiniType<Entity>) =>
  (await answer(call, z.object({ items: z.array(entity) }))).items

async function* everyPage<Entity>(
  call: (paging: { count: number; skip: number }) => Promise<unknown>,
  entity: z.ZodMiniType<Entity>,
) {
  for (let skip = 0; ; skip += PAGE) {
    const page = await list(call({ count: PAGE, skip }), entity)
    yield* page
    if (page.length < PAGE) return
  }
}

function nullIfUnknown(error: unknown) {
  if (isGatewayError(error) && error.refused && /does not exist/i.test(error.message)) return null
  throw error
}

/** The SDK has no option for its host, a timeout or a header, so these are set on its axios instance. */
const internals = z.object({ rq: z.custom<AxiosInstance>((value) => typeof value === 'function') })

type Account = Pick<Settings, 'RAZORPAY_KEY_ID' | 'RAZORPAY_KEY_SECRET' | 'RAZORPAY_API_URL'>

function connect(settings: Account, headers: Record<string, string> = {}) {
  const sdk = new Razorpay({
    key_id: settings.RAZORPAY_KEY_ID,
    key_secret: settings.RAZORPAY_KEY_SECRET,
  })
  const { rq } = internals.parse(sdk.api)
  rq.defaults.baseURL = new URL(settings.RAZORPAY_API_URL).origin
  rq.interceptors.request.use((request) => {
    request.headers.set(headers)
    request.signal = AbortSignal.timeout(CALL_TIMEOUT_MS)
    return request
  })
  return sdk
}

export function razorpayGateway(settings: Account) {
  const sdk = connect(settings)
  return {
    async createOrder(amount: number, receipt: string) {
      const capture_options = {
        automatic_expiry_period: 7200,
        manual_expiry_period: 7200,
        refund_speed: 'normal',
      } as const
      const order = sdk.orders.create({
        amount,
        currency: CURRENCY,
        receipt,
        payment: { capture: 'automatic', capture_options },
      })
      return (await answer(order, orderEntity)).id
    },

    fetchPayment: (paymentId: string) => answer(sdk.payments.fetch(paymentId), paymentEntity),

    /** Null for an order that these keys do not own, such as a test order under live keys. */
    paymentsOf: (orderId: string) =>
      list(sdk.orders.fetchPayments(orderId), paymentEntity).catch(nullIfUnknown),

    capture: ({ id, amount, currency }: Payment) =>
      answer(sdk.payments.capture(id, amount, currency), paymentEntity),

    disputes: () => everyPage((paging) => sdk.disputes.all(paging), disputeEntity),

    paymentsBetween(from: Date, to: Date) {
      const period = { from: Math.floor(from.getTime() / 1000), to: Math.ceil(to.getTime() / 1000) }
      return everyPage((paging) => sdk.payments.all({ ...period, ...paging }), paymentEntity)
    },

    refundsOf: (paymentId: string) =>
      list(sdk.payments.fetchMultipleRefund(paymentId, { count: PAGE }), refundEntity),

    /** Razorpay makes one refund for one `key`, however often it is asked. */
    refund: (paymentId: string, amount: number, key: string) =>
      answer(
        connect(settings, { 'X-Refund-Idempotency': key }).payments.refund(paymentId, { amount }),
        refundEntity,
      ),
  }
}

export type Gateway = ReturnType<typeof razorpayGateway>
