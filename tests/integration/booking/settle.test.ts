import { describe, expect, test } from 'vitest'
import { DAY, HOUR, MINUTE } from '@/domain/clinic-time'
import { reconcilePayments } from '@/server/sweep/reconcile-payments'
import { sign } from '@scripts/gateway/webhooks'
import { asCallback, refusal } from '../../support/clients'
import { openClinic, SLOT, TUESDAY } from '../../support/clinic'
import { profileCalls } from '../../support/profile'

const clinic = await openClinic()
const { patient, gateway, staff, all } = clinic

const CALLERS = {
  handler: (a, signed) => a.api.booking.confirm.mutate(signed),
  callback: (_a, signed) => clinic.callback(asCallback(signed)),
  webhook: clinic.deliverWebhooks,
  sweep: clinic.sweep,
}
const permutations = (items) =>
  items.length
    ? items.flatMap((item) =>
        permutations(items.filter((other) => other !== item)).map((rest) => [item, ...rest]),
      )
    : [[]]

async function expectBookedOnce({ paymentId, orderId }) {
  expect(await all('appointments')).toMatchObject([
    { ...SLOT, status: 'confirmed', paymentId, paymentOrderId: orderId, consultationFeePaid: true },
  ])
  expect(await all('seats')).toMatchObject([{ ...SLOT, appointment: expect.anything() }])
  expect(await all('checkouts')).toMatchObject([
    { payments: [{ paymentId, state: 'booked' }], details: null, visitor: null },
  ])
}

async function paid(details = {}) {
  const a = patient(details)
  await a.press()
  return [a, a.pay()]
}

describe('a captured payment becomes one appointment', () => {
  test.each(permutations(Object.keys(CALLERS)))(
    'by %s alone, then %s, %s and %s, twice over',
    async (...order) => {
      const [a, signed] = await paid()
      for (const caller of [...order, ...order]) {
        await CALLERS[caller](a, signed)
        await expectBookedOnce(signed)
      }
      expect(await all('appointments')).toMatchObject([{ paymentSignature: signed.signature }])
    },
  )

  test('by all four at once, three times each', async () => {
    const [a, signed] = await paid()
    await Promise.all(
      [1, 2, 3].flatMap(() => Object.values(CALLERS).map((call) => call(a, signed))),
    )
    await expectBookedOnce(signed)
  })

  // The number of calls sets how many bookings a second the site can take.
  test('in no more than 28 reads and writes, from the press of Pay', async () => {
    const calls = await profileCalls(clinic.deps.db.mongo, async () => {
      const [a, signed] = await paid()
      await CALLERS.handler(a, signed)
    })
    expect(calls.length).toBeGreaterThan(10)
    expect(calls.length).toBeLessThanOrEqual(28)
  })

  test('after it first failed, whatever the order of the webhooks', async () => {
    const a = patient()
    await a.press()
    const signed = a.pay('failed')
    await clinic.deliverWebhooks()
    gateway.books.movePayment(signed.paymentId, 'captured')
    for (const webhook of gateway.webhooks.held.toReversed())
      await gateway.webhooks.deliver(webhook)
    await expectBookedOnce(signed)
    expect(await a.status()).toBe('confirmed')
  })

  test('when Razorpay cannot be asked at first; meanwhile it is confirming', async () => {
    const [a, signed] = await paid()
    gateway.faults.push({ kind: 'reset' })
    expect(await a.api.booking.confirm.mutate(signed)).toEqual({
      token: a.order.token,
      status: 'confirming',
    })
    await clinic.sweep()
    gateway.faults.length = 0
    await clinic.sweep()
    await expectBookedOnce(signed)
  })

  test('and the callback hands the token over in a cookie, not in the address', async () => {
    const [a, signed] = await paid()
    const { status, headers } = await clinic.callback(asCallback(signed))
    expect([status, headers.get('location')]).toEqual([303, '/booking/success'])
    expect(headers.get('set-cookie')).toMatch(new RegExp(`=${a.order.token};.*HttpOnly`))
  })
})

describe('nothing is booked by', () => {
  test.each([['0'.repeat(64)], [''], [undefined]])('the signature %j', async (signature) => {
    const [a, signed] = await paid()
    expect(await refusal(a.api.booking.confirm.mutate({ ...signed, signature }))).toMatchObject({
      code: 'BAD_REQUEST',
    })
    const callback = await clinic.callback(asCallback({ ...signed, signature }))
    expect([callback.headers.get('location'), callback.headers.get('set-cookie')]).toEqual([
      '/booking?payment=failed',
      null,
    ])
    const { body } = gateway.webhooks.held.find(({ event }) => event === 'payment.captured')
    const headers = signature === undefined ? {} : { 'X-Razorpay-Signature': signature }
    expect((await fetch(gateway.webhooks.url, { method: 'POST', body, headers })).status).toBe(400)

    expect(await all('appointments')).toEqual([])
    expect(await a.status()).toBe('unpaid')
  })

  test('another order’s payment, even with a true signature', async () => {
    const [, signed] = await paid()
    const b = patient({ time: '15:00' })
    const { orderId } = await b.press()
    for (const attempt of [
      { ...signed, orderId },
      gateway.signed({ id: signed.paymentId, order_id: orderId }),
    ]) {
      expect(await refusal(b.api.booking.confirm.mutate(attempt))).toMatchObject({
        code: 'BAD_REQUEST',
      })
    }
    expect(await all('appointments')).toEqual([])
  })

  test.each([
    ['a wrong amount', 'captured', 100, [{ state: 'unmatched', amount: 100 }]],
    ['a payment that is only authorized', 'authorized', undefined, []],
  ])('%s', async (_name, status, amount, payments) => {
    const a = patient()
    await a.press()
    const signed = a.pay(status, amount)
    for (const call of Object.values(CALLERS)) await call(a, signed)
    expect(await all('appointments')).toEqual([])
    expect(await all('checkouts')).toMatchObject([{ payments }])
    expect(await a.status()).toBe('confirming')
  })

  test('a wrong currency', async () => {
    await paid()
    gateway.books.payments[0].currency = 'USD'
    await clinic.sweep()
    expect(await all('appointments')).toEqual([])
  })

  test.each(['{"event":"invoice.paid","payload":{}}', 'not JSON'])(
    'the signed webhook %s, which is still answered 200',
    async (body) => {
      const headers = {
        'X-Razorpay-Signature': sign(body, gateway.settings.RAZORPAY_WEBHOOK_SECRET),
      }
      expect((await fetch(gateway.webhooks.url, { method: 'POST', body, headers })).status).toBe(
        200,
      )
    },
  )
})

describe('a late payment', () => {
  test('is pending, and says why, if another patient has the seat', async () => {
    const a = patient()
    await a.press()
    clinic.wait(16 * MINUTE)
    const b = await patient({ fullName: 'Patient B' }).book()
    expect(await a.api.booking.confirm.mutate(a.pay())).toMatchObject({ status: 'pending' })
    expect(await a.api.booking.status.query(a.order)).toMatchObject({
      pendingReason: 'that time was taken before the payment reached us',
    })
    expect(await all('seats')).toMatchObject([{ appointment: b._id }])
  })

  test('is booked if the seat is still free, also when only the sweep finds it days later', async () => {
    const a = patient({ date: '2030-01-20' })
    await a.press()
    const { paymentId } = a.pay('failed')
    clinic.wait(3 * DAY)
    await clinic.sweep()
    gateway.books.movePayment(paymentId, 'captured')
    await clinic.sweep()
    expect(await a.status()).toBe('unpaid')
    clinic.wait(6 * HOUR)
    await clinic.sweep()
    expect(await a.status()).toBe('confirmed')
  })

  test('is pending if the day was closed meanwhile', async () => {
    const [a, signed] = await paid()
    await staff.post('special-days', { date: SLOT.date, closed: true })
    expect(await a.api.booking.confirm.mutate(signed)).toMatchObject({ status: 'pending' })
    expect(await all('seats')).toEqual([])
  })

  test.each([
    [10, 'confirmed'],
    [20, 'pending'],
  ])('for tomorrow, made %i minutes after 23:55, is %s', async (minutes, status) => {
    clinic.setClock('2030-01-07T23:55+05:30')
    const [a, signed] = await paid({ date: TUESDAY })
    clinic.wait(minutes * MINUTE)
    expect(await a.api.booking.confirm.mutate(signed)).toMatchObject({ status })
  })

  test('is refunded once the checkout is too old to have its details', async () => {
    const a = patient({ date: '2030-01-20' })
    await a.press()
    clinic.wait(6 * DAY)
    await clinic.sweep()
    expect(await all('checkouts')).toMatchObject([{ details: null, checkAt: null }])
    a.pay()
    await clinic.deliverWebhooks()
    await clinic.sweep()
    expect(await all('appointments')).toEqual([])
    expect(gateway.books.payments).toMatchObject([{ status: 'refunded' }])
  })
})

describe('every captured rupee', () => {
  test('a form’s second payment is recorded and refunded', async () => {
    const a = patient()
    const first = await a.press()
    await staff.post('globals/schedule', { feePaise: 39900 })
    await a.book()
    gateway.books.attempt(first.orderId, 'captured')
    await Promise.all([clinic.sweep(), clinic.sweep()])
    await clinic.sweep()
    expect(await all('appointments')).toMatchObject([
      { consultationFeeAmount: 39900, feeState: 'booked' },
    ])
    expect(await all('checkouts')).toMatchObject([
      { payments: [{ state: 'booked' }, { state: 'refunded' }] },
    ])
    expect(gateway.books.refunds).toMatchObject([{ amount: 29900 }])
  })

  test('captures that match no checkout are listed, once each, past the first page', async () => {
    for (let count = 0; count < 101; count++)
      gateway.books.attempt(gateway.books.createOrder(500, 'INR').id, 'captured')
    clinic.setClock(Date.now())
    await reconcilePayments(clinic.deps)
    clinic.wait(DAY)
    await reconcilePayments(clinic.deps)
    expect(await all('checkouts', { 'payments.state': 'unmatched' })).toHaveLength(101)
  })
})
