import { describe, expect, test } from 'vitest'
import { DAY, HOUR, MINUTE } from '@/domain/clinic-time'
import { reconcilePayments } from '@/server/sweep/reconcile-payments'
import { refusal, trpcClient } from '../../support/clients'
import { openClinic, SLOT, SUNDAY } from '../../support/clinic'

const clinic = await openClinic()
const { patient, gateway, staff, all, mail } = clinic
const { booking } = trpcClient(clinic.url)
const move = ({ token }, slot) => booking.reschedule.mutate({ token, ...SLOT, ...slot })
const cancel = ({ token }) => booking.cancel.mutate({ token })
const feeState = async ({ token }) => (await booking.status.query({ token })).payment.state
const refundMails = async () => (
  await clinic.sendMail(),
  mail.received.filter(({ subject }) => subject.startsWith('Refunded'))
)

test('pay, move twice, cancel with a double press: one charge, one refund, every seat free', async () => {
  const a = await patient().book()
  for (const time of ['12:00', '13:00']) {
    await Promise.all([move(a, { time }), move(a, { time })])
    expect(await all('seats')).toMatchObject([{ time }])
  }
  expect(await Promise.all([cancel(a), cancel(a)])).toEqual([
    { status: 'cancelled' },
    { status: 'cancelled' },
  ])
  await Promise.all([clinic.sweep(), clinic.sweep()])
  await clinic.deliverWebhooks()
  await clinic.sweep()

  expect(await all('seats')).toEqual([])
  expect(gateway.books.payments).toHaveLength(1)
  expect(gateway.books.refunds).toMatchObject([{ amount: 29900, payment_id: a.paymentId }])
  expect(await refundMails()).toHaveLength(1)
  expect(await refusal(move(a, {}))).toMatchObject({ code: 'BAD_REQUEST' })
})

test('of five moves to one seat, the losers keep their own', async () => {
  const times = ['12:00', '13:00', '14:00', '15:00', '16:00']
  const bookings = await Promise.all(times.map((time) => patient({ time }).book()))
  const results = await Promise.allSettled(bookings.map((each) => move(each, SLOT)))
  expect(results.flatMap(({ reason }) => reason?.data.code ?? [])).toEqual(
    Array(4).fill('CONFLICT'),
  )
  const expected = times.map((time, index) => (results[index].reason ? time : SLOT.time)).sort()
  for (const collection of ['seats', 'appointments'])
    expect((await all(collection)).map(({ time }) => time).sort()).toEqual(expected)
})

test('the cut-off is 12 hours before, to the millisecond', async () => {
  const a = await patient().book()
  clinic.setClock('2030-01-08T23:00:00.001+05:30')
  for (const call of [() => cancel(a), () => move(a, { date: SUNDAY })]) {
    expect(await refusal(call())).toMatchObject({
      code: 'BAD_REQUEST',
      message: expect.stringContaining('12 hours before'),
    })
  }
  clinic.wait(-1)
  expect(await cancel(a)).toEqual({ status: 'cancelled' })
})

test('the cut-off does not bind a booking that a closure has hit', async () => {
  const a = await patient().book()
  clinic.setClock('2030-01-09T10:00+05:30')
  await staff.post('special-days', { date: SLOT.date, closed: true })
  expect(await booking.status.query(a)).toMatchObject({ hitByClosure: true, changeable: true })
  expect(await move(a, { date: SUNDAY })).toEqual({ status: 'confirmed' })
})

test('an unknown token opens nothing, and one booking moves ten times a day at most', async () => {
  expect(await refusal(cancel({ token: 'x'.repeat(32) }))).toMatchObject({ code: 'NOT_FOUND' })
  const a = await patient().book()
  for (let count = 0; count < 10; count++) await move(a, { time: count % 2 ? '13:00' : '12:00' })
  expect(await refusal(move(a, SLOT))).toMatchObject({ code: 'TOO_MANY_REQUESTS' })
  await cancel(a)
})

describe('a patient who paid and has no seat', () => {
  async function pending() {
    const a = patient({ email: 'late@example.com' })
    await a.press()
    clinic.wait(16 * MINUTE)
    await patient().book()
    return booking.confirm.mutate(a.pay())
  }

  test('is mailed, and takes another time with no second charge', async () => {
    const a = await pending()
    await clinic.sendMail()
    expect(mail.to('late@example.com')[0].text).toContain(
      'Payment successful but booking failed: that time was taken',
    )
    expect(await move(a, { time: '15:00' })).toEqual({ status: 'confirmed' })
    clinic.wait(3 * DAY)
    await clinic.sweep()
    expect([gateway.books.payments.length, gateway.books.refunds.length]).toEqual([2, 0])
  })

  test('is refunded after 48 hours of silence', async () => {
    const a = await pending()
    clinic.wait(48 * HOUR - MINUTE)
    await clinic.sweep()
    expect(await feeState(a)).toBe('booked')
    clinic.wait(MINUTE)
    await clinic.sweep()
    expect(await booking.status.query(a)).toMatchObject({
      status: 'cancelled',
      payment: { state: 'refunded' },
    })
  })
})

describe('a refund', () => {
  async function cancelled() {
    const a = await patient().book()
    await cancel(a)
    return a
  }
  const later = () => (clinic.wait(HOUR), clinic.sweep())

  test('whose answer was lost is not sent twice', async () => {
    const a = await cancelled()
    gateway.faults.push({ kind: 'lose-answer', on: /^POST/ })
    await clinic.sweep()
    expect([await feeState(a), gateway.books.refunds.length]).toEqual(['refund-owed', 1])
    await later()
    expect([await feeState(a), gateway.books.refunds.length]).toEqual(['refunded', 1])
    expect(gateway.books.refunds[0].key).toBe(`${a.paymentId}-0`)
  })

  test('refused for a low balance stays owed, with the reason, until it goes through', async () => {
    const a = await cancelled()
    gateway.books.account.lowBalance = true
    await clinic.sweep()
    await later()
    expect((await staff.get('checkouts')).body.docs[0].payments).toMatchObject([
      { state: 'refund-owed', refundProblem: expect.stringContaining('balance') },
    ])
    expect(await refundMails()).toEqual([])
    gateway.books.account.lowBalance = false
    await later()
    expect(await feeState(a)).toBe('refunded')
  })

  test('is sent until Razorpay has processed it', async () => {
    gateway.books.account.newRefunds = 'pending'
    const a = await cancelled()
    await clinic.sweep()
    expect([await feeState(a), await refundMails()]).toEqual(['refund-sent', []])
    gateway.books.moveRefund(gateway.books.refunds[0].id, 'processed')
    await later()
    expect([await feeState(a), gateway.books.refunds.length]).toEqual(['refunded', 1])
  })

  test('that the bank turns back is tried three times, and then left to staff', async () => {
    gateway.books.account.newRefunds = 'failed'
    const a = await cancelled()
    for (let pass = 0; pass < 5; pass++) await later()
    expect([await feeState(a), gateway.books.refunds.length]).toEqual(['refund-failed', 3])
  })

  test.each([
    ['its webhook', clinic.deliverWebhooks],
    ['the daily comparison', () => (clinic.setClock(Date.now()), reconcilePayments(clinic.deps))],
  ])('made in Razorpay’s dashboard shows here, through %s', async (_name, learn) => {
    const a = await patient().book()
    gateway.books.createRefund(a.paymentId)
    await learn()
    await clinic.sweep()
    expect(await all('appointments')).toMatchObject([
      { status: 'confirmed', feeState: 'refunded', consultationFeePaid: false },
    ])
  })

  test('after a part was refunded in the dashboard sends only the rest', async () => {
    const a = await cancelled()
    gateway.books.createRefund(a.paymentId, 10000)
    await clinic.sweep()
    expect(gateway.books.refunds.map(({ amount }) => amount)).toEqual([10000, 19900])
  })
})

test('a move that is refused does not count towards the day’s ten', async () => {
  const mover = patient()
  const [{ token }] = [await mover.book(), await patient({ time: '12:00' }).book()]
  const moveTo = (time) => mover.api.booking.reschedule.mutate({ token, date: SLOT.date, time })
  for (let tries = 0; tries < 11; tries++)
    expect(await refusal(moveTo('12:00'))).toMatchObject({ code: 'CONFLICT' })
  expect(await moveTo('13:00')).toEqual({ status: 'confirmed' })
})
