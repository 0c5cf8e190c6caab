import { randomUUID } from 'node:crypto'
import { describe, expect, test } from 'vitest'
import { MINUTE } from '@/domain/clinic-time'
import { refusal } from '../../support/clients'
import { openClinic, SLOT } from '../../support/clinic'

const clinic = await openClinic()
const { patient, gateway, staff, all } = clinic

const recall = ({ api, form }) => api.booking.recall.mutate({ sessionId: form.sessionId })
const startAfresh = ({ api, form }) => api.booking.forget.mutate({ sessionId: form.sessionId })
const payFrom = (tab, { order }) =>
  gateway.signed(gateway.books.attempt(order.orderId, 'captured', undefined, { tab }))

describe('two tabs on one form', () => {
  test('a payment books what its own tab showed, and the other tab learns that it is spent', async () => {
    const [first, second] = [randomUUID(), randomUUID()]
    const a = patient({ fullName: 'Mother' })
    await a.press({ tab: first })
    await a.press({ tab: second, fullName: 'Father', time: '15:00' })
    payFrom(first, a)
    await clinic.deliverWebhooks()

    expect(await all('appointments')).toMatchObject([
      { ...SLOT, fullName: 'Mother', status: 'confirmed' },
    ])
    expect(await all('seats')).toMatchObject([SLOT])
    expect(JSON.stringify(await all('checkouts'))).not.toMatch(/Mother|Father/)
    expect(await a.press()).toMatchObject({ spent: true })
    expect(await recall(a)).toMatchObject({ kind: 'paid', fullName: 'Mother', ...SLOT })
    expect(await a.press({ fullName: 'mother', ...SLOT })).toMatchObject({
      spent: false,
      status: 'confirmed',
    })
  })

  test('a hold that the other tab moved is no claim on the first time', async () => {
    const [a, first] = [patient(), randomUUID()]
    await a.press({ tab: first })
    await a.press({ tab: randomUUID(), time: '15:00' })
    await patient({ fullName: 'Someone Else' }).book()
    expect(await a.api.booking.confirm.mutate(payFrom(first, a))).toMatchObject({
      status: 'pending',
    })
    expect(await all('seats')).toHaveLength(1)
  })

  test('one tab that changes its mind is booked for its last choice', async () => {
    const [a, tab] = [patient(), randomUUID()]
    await a.press({ tab })
    await a.press({ time: '15:00' })
    await a.api.booking.confirm.mutate(payFrom(tab, a))
    expect(await all('appointments')).toMatchObject([{ time: '15:00' }])
  })

  test('a booking that its patient has yet to see is recalled with its closure', async () => {
    const a = patient()
    await a.book()
    await staff.post('special-days', { date: SLOT.date, closed: true })
    expect(await recall(a)).toMatchObject({ kind: 'paid', state: 'closed' })
  })

  test('a cancelled booking is not recalled as paid, and its form is spent', async () => {
    const a = patient()
    const { token } = await a.book()
    await a.api.booking.cancel.mutate({ token })
    expect(await recall(a)).toEqual({ kind: 'nothing' })
    expect(await a.press()).toMatchObject({ spent: true, status: 'cancelled' })
  })
})

describe('a failed payment that the bank captures later', () => {
  test.each([
    ['after Start afresh', startAfresh],
    ['after paying on another device', (a) => a.close('payment_failed')],
  ])('is refunded %s', async (_, giveUp) => {
    const a = patient({ fullName: 'Zoya Ali' })
    await a.press()
    const { paymentId } = a.pay('failed')
    await giveUp(a)
    await patient({ fullName: 'zoya ali', time: '15:00' }).book()

    const late = gateway.signed(gateway.books.movePayment(paymentId, 'captured'))
    expect(await a.api.booking.confirm.mutate(late)).toMatchObject({ status: 'cancelled' })
    await clinic.deliverWebhooks()
    await clinic.sweep()
    await clinic.sendMail()

    expect(await all('appointments')).toMatchObject([{ time: '15:00' }])
    expect(await all('seats')).toMatchObject([{ time: '15:00' }])
    expect(gateway.books.refunds).toMatchObject([{ payment_id: paymentId, amount: 29900 }])
    expect(
      clinic.mail.to(a.form.email).filter(({ text }) => text.includes(paymentId)),
    ).toMatchObject([{ subject: 'We are refunding ₹299' }])
    expect(await recall(a)).toEqual({ kind: 'refunding' })
    expect(await a.press()).toMatchObject({ spent: true })
  })

  test.each([
    [
      'a relative has paid',
      (a) =>
        a
          .close('payment_failed')
          .then(() => patient({ fullName: 'A Relative', time: '15:00' }).book()),
    ],
    ['its form has pressed Pay again', (a) => startAfresh(a).then(() => a.press())],
  ])('still books if %s', async (_, meanwhile) => {
    const a = patient()
    await a.press()
    const { paymentId } = a.pay('failed')
    await meanwhile(a)
    gateway.books.movePayment(paymentId, 'captured')
    await clinic.deliverWebhooks()
    expect(await a.status()).toBe('confirmed')
  })

  test('Start afresh spares an untried Checkout in another tab, and cannot undo a booking', async () => {
    const a = patient()
    await a.press()
    expect(await startAfresh(a)).toEqual({ booked: false })
    expect(await clinic.isOpen()).toBe(true)
    a.pay()
    expect(await startAfresh(a)).toEqual({ booked: true })
    expect(await a.status()).toBe('confirmed')
  })
})

describe('one patient, two seats', () => {
  const twoSeats = () => staff.post('globals/schedule', { seatsPerSlot: 2 })
  const again = () =>
    patient({ fullName: 'ks nagaraj', phone: '098765 43210', email: 'other@example.com' })
  const first = () => patient({ fullName: 'K. S. Nagaraj' })

  test.each(['press', 'book'])(
    'after a %s, a second device is refused as if the time were full',
    async (step) => {
      await twoSeats()
      await first()[step]()
      const refused = await refusal(again().press())
      expect(gateway.books.orders).toHaveLength(1)

      await patient({ fullName: 'A Relative' }).press()
      expect(refused).toEqual(await refusal(patient({ fullName: 'A Stranger' }).press()))
    },
  )

  test('of simultaneous presses one holds a seat', async () => {
    await staff.post('globals/schedule', { seatsPerSlot: 5 })
    await Promise.allSettled(Array.from({ length: 5 }, () => first().press()))
    expect(await all('seats')).toHaveLength(1)
    expect(gateway.books.orders).toHaveLength(1)
  })

  test('a payment after its hold, or a move, takes no second seat either', async () => {
    await twoSeats()
    const a = first()
    const { token } = await a.press()
    clinic.wait(16 * MINUTE)
    await again().book()
    expect(await a.api.booking.confirm.mutate(a.pay())).toMatchObject({ status: 'pending' })
    expect(await refusal(a.api.booking.reschedule.mutate({ token, ...SLOT }))).toMatchObject({
      code: 'CONFLICT',
    })
    expect(await all('seats')).toHaveLength(1)
  })
})
