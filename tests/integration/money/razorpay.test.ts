import { describe, expect, test } from 'vitest'
import { DAY, HOUR, MINUTE } from '@/domain/clinic-time'
import { recallBooking } from '@/server/booking/recall-booking'
import { reconcilePayments } from '@/server/sweep/reconcile-payments'
import { trpcClient } from '../../support/clients'
import { openClinic } from '../../support/clinic'
import { deskOf } from '../../support/desk'

const clinic = await openClinic()
const { patient, gateway, staff, all, deps } = clinic
const { books } = gateway
const desk = await deskOf(clinic)
const { booking } = trpcClient(clinic.url)

const later = (wait = 6 * HOUR) => (clinic.wait(wait), clinic.sweep())
const feeState = async ({ token }) => (await booking.status.query({ token })).payment.state
const decide = async ({ paymentId }, choice, more = {}) =>
  (await staff.post('checkouts/decide', { paymentId, choice, ...more })).status
async function cancelled() {
  const visit = await patient().book()
  await booking.cancel.mutate(visit)
  return visit
}

test('a patient who also pays Razorpay’s charge is booked, and gets all of it back', async () => {
  books.account.customerFee = 706
  const a = patient()
  const visit = await a.book()
  expect(visit).toMatchObject({ status: 'confirmed', consultationFeeAmount: 29900 })
  expect(await a.press()).toMatchObject({ status: 'confirmed' })
  expect(await desk.takings('2030-01-07')).toEqual({ online: 299, total: 299 })
  await booking.cancel.mutate(visit)
  await clinic.sweep()
  expect([books.refunds[0].amount, await feeState(visit)]).toEqual([30606, 'refunded'])
})

describe('a form gets a new order', () => {
  test('when the keys have changed, and Razorpay no longer knows the first', async () => {
    const a = patient()
    const { orderId, token } = await a.press()
    books.orders.length = 0
    expect(await recallBooking(deps, { checkout: token })).toMatchObject({ kind: 'unpaid' })
    expect(await a.book()).toMatchObject({ status: 'confirmed' })
    expect(a.order.orderId).not.toBe(orderId)
  })

  test('when a payment that matched nothing has been refunded', async () => {
    const a = patient()
    await a.press()
    const wrong = a.pay('captured', 100)
    await clinic.sweep()
    await decide(wrong, 'refund')
    await clinic.sweep()
    expect(await a.book()).toMatchObject({ status: 'confirmed' })
  })
})

describe('a payment that stays authorised', () => {
  async function authorised() {
    const a = patient({ date: '2030-01-20' })
    await a.press()
    a.pay('authorized')
    await clinic.sweep()
    return a
  }

  test('is captured after two minutes', async () => {
    const a = await authorised()
    await later(MINUTE)
    expect(await a.status()).toBe('confirming')
    await later(MINUTE)
    expect([await a.status(), books.payments[0].status]).toEqual(['confirmed', 'captured'])
  })

  test.each([
    ['captured in the dashboard', 'captured', 'confirmed'],
    ['returned by Razorpay', 'refunded', 'unpaid'],
  ])('and resists is under Needs attention until it is %s', async (_name, status, outcome) => {
    books.account.refusesCapture = true
    const a = await authorised()
    await later(2 * MINUTE)
    expect((await desk.attention()).uncaptured).toMatchObject([
      { amount: 29900, patient: 'Test Patient', problem: expect.stringContaining('400') },
    ])
    books.movePayment(books.payments[0].id, status)
    await later(HOUR)
    expect([await a.status(), (await desk.attention()).uncaptured]).toEqual([outcome, []])
  })
})

describe('a disputed payment', () => {
  const deadline = new Date('2030-01-14T10:00+05:30')
  async function disputed() {
    const visit = await patient().book()
    const dispute = books.openDispute(visit.paymentId, deadline)
    await clinic.deliverWebhooks()
    await booking.cancel.mutate(visit)
    await clinic.sweep()
    return [visit, dispute]
  }

  test('is listed with its deadline, and refunded only once the dispute is won', async () => {
    const [visit, dispute] = await disputed()
    expect(await desk.attention()).toMatchObject({
      disputes: [{ respondBy: deadline, amount: 29900, patient: 'Test Patient' }],
      payments: [{ refundProblem: expect.stringContaining('dispute'), choices: [] }],
    })
    expect([books.refunds, await decide(visit, 'repaid')]).toEqual([[], 409])
    books.moveDispute(dispute.id, 'won')
    for (const webhook of gateway.webhooks.held.toReversed())
      await gateway.webhooks.deliver(webhook)
    await clinic.sweep()
    expect([await feeState(visit), (await desk.attention()).disputes]).toEqual(['refunded', []])
  })

  test('is not refunded as well when the dispute is lost', async () => {
    const [visit, dispute] = await disputed()
    books.moveDispute(dispute.id, 'lost')
    await clinic.deliverWebhooks()
    await later(DAY)
    expect([books.refunds, await feeState(visit)]).toEqual([[], 'refunded-by-dispute'])
    expect(await desk.takings('2030-01-08')).toEqual({ online: -299, total: -299 })
    expect(await desk.attention()).toMatchObject({ disputes: [], payments: [] })
  })

  test('waits for staff if a lost dispute is then overturned', async () => {
    const visit = await patient().book()
    const { id } = books.openDispute(visit.paymentId, deadline)
    for (const status of ['lost', 'won']) {
      books.moveDispute(id, status)
      await gateway.webhooks.deliver(gateway.webhooks.held.at(-1))
      await later()
    }
    expect([books.refunds, await feeState(visit)]).toEqual([[], 'undecided'])
  })

  test('is found by the daily comparison if its webhook never came', async () => {
    books.openDispute((await patient().book()).paymentId, deadline)
    await reconcilePayments(deps)
    expect((await desk.attention()).disputes).toHaveLength(1)
  })
})

describe('a refund', () => {
  test('goes under a new key after a refusal, and under the same one after silence', async () => {
    const visit = await cancelled()
    books.account.lowBalance = true
    await clinic.sweep()
    books.account.lowBalance = false
    gateway.faults.push({ kind: 'reset', on: /^POST/ })
    await later()
    gateway.faults.length = 0
    await later()
    expect(books.refunds).toMatchObject([{ key: `${visit.paymentId}-0-1` }])
  })

  test('in a state that we do not know is neither counted as sent nor sent again', async () => {
    books.account.newRefunds = 'pending'
    const visit = await cancelled()
    await clinic.sweep()
    books.moveRefund(books.refunds[0].id, 'reversed')
    await later()
    await later()
    expect([await feeState(visit), books.refunds.length]).toEqual(['refund-failed', 1])
    expect((await desk.attention()).payments).toMatchObject([
      { refundProblem: expect.stringContaining('reversed'), choices: ['stop'] },
    ])
  })

  test('is stopped before staff repay it, so a balance that returns meanwhile pays nothing', async () => {
    const visit = await cancelled()
    const choices = async () => (await desk.attention()).payments.flatMap((each) => each.choices)
    expect([await choices(), await decide(visit, 'stop')]).toEqual([[], 409])
    books.account.lowBalance = true
    await clinic.sweep()
    expect([await choices(), await decide(visit, 'stop')]).toEqual([['stop'], 200])

    books.account.lowBalance = false
    await later(DAY)
    expect([books.refunds, await choices()]).toEqual([[], ['repaid', 'refund']])
    expect(await decide(visit, 'repaid', { method: 'upi' })).toBe(200)
    await deps.db.checkouts.updateMany({}, { $set: { refundAt: deps.now() } })
    await clinic.sweep()
    expect([books.refunds, await feeState(visit)]).toEqual([[], 'refunded-by-hand'])
    expect(await desk.takings('2030-01-08')).toEqual({ upi: -299, total: -299 })
  })

  test('that reaches the patient after staff have repaid it is pointed out', async () => {
    books.account.newRefunds = 'on_hold'
    const visit = await cancelled()
    await clinic.sweep()
    expect([await decide(visit, 'stop'), await decide(visit, 'repaid')]).toEqual([200, 200])
    books.moveRefund(books.refunds[0].id, 'processed')
    await clinic.deliverWebhooks()
    await later()
    await later()
    expect((await desk.attention()).payments).toMatchObject([
      { amount: 29900, refundProblem: expect.stringContaining('twice') },
    ])
    await decide(visit, 'noted')
    await later()
    expect((await desk.attention()).payments).toEqual([])
  })

  test('cannot be stopped once a try has got no answer, and may have worked', async () => {
    const visit = await cancelled()
    books.account.lowBalance = true
    await clinic.sweep()
    books.account.lowBalance = false
    gateway.faults.push({ kind: 'lose-answer', on: /^POST/ })
    await later()
    expect([books.refunds.length, await decide(visit, 'stop')]).toEqual([1, 409])
  })

  test.each([
    ['kept', { status: 'cancelled', feeChoice: 'keep' }, 200],
    ['of a no-show', { status: 'no-show' }, 200],
    ['of a visit that stands', { notes: 'Still coming' }, 409],
  ])('can be asked for a fee that is %s: %j gives %i', async (_name, change, status) => {
    const visit = await patient().book()
    await staff.patch(`appointments/${visit._id}`, change)
    expect(await decide(visit, 'refund')).toBe(status)
    await clinic.sweep()
    expect(await all('appointments')).toMatchObject([
      { feeState: status === 200 ? 'refunded' : 'booked' },
    ])
  })
})

test('a browser that keeps asking reaches Razorpay less and less, but a press of Pay always does', async () => {
  const a = patient()
  const { token } = await a.press()
  gateway.calls.length = 0
  for (let second = 0; second < 120; second += 2) {
    await recallBooking(deps, { checkout: token })
    clinic.wait(2000)
  }
  expect(gateway.calls.length).toBeGreaterThan(5)
  expect(gateway.calls.length).toBeLessThan(13)
  a.pay()
  expect(await a.press()).toMatchObject({ status: 'confirmed' })
})

test('the back-off never frees a seat that is being paid for', async () => {
  const a = patient()
  const { token, press } = await a.press()
  for (let tab = 0; tab < 6; tab++) await recallBooking(deps, { checkout: token })
  a.pay('created')
  await a.close('modal_closed', { press })
  expect(await clinic.isOpen()).toBe(false)
})
