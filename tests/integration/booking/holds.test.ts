import { describe, expect, test } from 'vitest'
import { MINUTE } from '@/domain/clinic-time'
import { refusal } from '../../support/clients'
import { openClinic, SLOT } from '../../support/clinic'

const clinic = await openClinic()
const { patient, gateway, staff, all } = clinic

describe('one seat, one patient', () => {
  test.each([1, 3])('50 patients press Pay at once for %i seat(s)', async (seats) => {
    await staff.post('globals/schedule', { seatsPerSlot: seats })
    const results = await Promise.allSettled(
      Array.from({ length: 50 }, (_, index) => patient({ fullName: `Patient ${index}` }).press()),
    )
    const refused = results
      .filter(({ status }) => status === 'rejected')
      .map(({ reason }) => reason.data)

    expect(refused).toHaveLength(50 - seats)
    expect(await all('seats')).toHaveLength(seats)
    expect(await all('checkouts')).toHaveLength(seats)
    expect(gateway.books.orders).toHaveLength(seats)
    for (const { code, nearest } of refused) {
      expect(code).toBe('CONFLICT')
      expect(nearest).toEqual(
        ['09:00', '10:00', '12:00', '13:00'].map((time) => ({ ...SLOT, time })),
      )
    }
  })

  test('the site and the desk race for the same three seats', async () => {
    await staff.post('globals/schedule', { seatsPerSlot: 3 })
    const desk = Array.from({ length: 6 }, () =>
      staff.post('appointments', { ...SLOT, fullName: 'Walk In', phone: '9876543210' }),
    )
    await Promise.allSettled(
      Array.from({ length: 6 }, (_, index) => patient({ fullName: `Patient ${index}` }).press()),
    )
    const statuses = (await Promise.all(desk)).map(({ status }) => status)

    expect(statuses.filter((status) => status !== 201 && status !== 409)).toEqual([])
    expect(statuses.filter((status) => status === 201).length + gateway.books.orders.length).toBe(3)
    expect(await all('seats')).toHaveLength(3)
  })

  test('an expired hold is free at once, with no sweep', async () => {
    await patient().press()
    clinic.wait(15 * MINUTE - 1)
    expect(await clinic.isOpen()).toBe(false)
    clinic.wait(1)
    expect(await clinic.isOpen()).toBe(true)
    await expect(patient().press()).resolves.toMatchObject({ amount: 29900, currency: 'INR' })
  })
})

describe('one form', () => {
  test('pressed ten times at once has one order and one hold', async () => {
    const a = patient()
    const orders = await Promise.all(Array.from({ length: 10 }, () => a.press()))
    expect(new Set(orders.map(({ orderId, token }) => orderId + token)).size).toBe(1)
    expect(gateway.books.orders).toHaveLength(1)
    expect(await all('seats')).toHaveLength(1)
  })

  test('changes its slot and name, and is booked once with the last details', async () => {
    const a = patient({ fullName: 'Test Pateint' })
    await a.press()
    await a.press({ time: '15:00' })
    expect(await clinic.isOpen(SLOT)).toBe(true)
    a.form.fullName = 'Test Patient'
    expect(await a.book()).toMatchObject({
      fullName: 'Test Patient',
      time: '15:00',
      status: 'confirmed',
    })
    expect(gateway.books.orders).toHaveLength(1)
    expect(await all('seats')).toMatchObject([{ time: '15:00' }])
  })

  test('keeps its hold when the slot it moves to is taken', async () => {
    const a = patient()
    await a.press()
    await patient({ time: '15:00' }).press()
    expect(await refusal(a.press({ time: '15:00' }))).toMatchObject({ code: 'CONFLICT' })
    await a.api.booking.confirm.mutate(a.pay())
    expect(await all('appointments')).toMatchObject([{ ...SLOT, status: 'confirmed' }])
  })

  test('sees its own held slot as open', async () => {
    const a = patient()
    await a.press()
    const { slots } = await a.api.availability.day.query({
      date: SLOT.date,
      sessionId: a.form.sessionId,
    })
    expect(slots.filter(({ open }) => !open)).toEqual([])
  })

  test('renews its hold to 30 minutes in all', async () => {
    const a = patient()
    const began = clinic.deps.now().getTime()
    const ends = []
    for (const minutes of [0, 10, 10, 9]) {
      clinic.wait(minutes * MINUTE)
      ends.push(((await a.press()).holdExpiresAt.getTime() - began) / MINUTE)
    }
    expect(ends).toEqual([15, 25, 30, 30])
  })

  test('is spent once paid, even if the site has not heard yet', async () => {
    const a = patient()
    const first = await a.press()
    a.pay()
    expect(await a.press({ time: '15:00' })).toMatchObject({
      token: first.token,
      orderId: first.orderId,
      status: 'confirmed',
    })
    expect(await all('appointments')).toMatchObject([SLOT])
    expect(await all('seats')).toMatchObject([SLOT])
  })

  test('pays the amount of its order, and only a changed fee makes a new one', async () => {
    const [a, b] = [patient({ amount: 100 }), patient({ time: '15:00' })]
    await Promise.all([a.press(), b.press()])
    await staff.post('globals/schedule', { feePaise: 39900 })
    await a.api.booking.confirm.mutate(a.pay())
    expect(await all('appointments')).toMatchObject([
      { consultationFeeAmount: 29900, status: 'confirmed' },
    ])
    expect(await b.press()).toMatchObject({ amount: 39900 })
    expect(gateway.books.orders).toHaveLength(3)
  })

  test('gets no second order while a payment is under way', async () => {
    const a = patient()
    const { orderId } = await a.press()
    a.pay('authorized')
    await staff.post('globals/schedule', { feePaise: 39900 })
    expect(await a.press()).toMatchObject({ orderId, amount: 29900, status: 'confirming' })
  })
})

describe('closing Checkout', () => {
  test('frees the seat', async () => {
    const a = patient()
    await a.press()
    a.pay('failed')
    await a.close()
    expect(await clinic.isOpen()).toBe(true)
  })

  test.each(['created', 'authorized'])('frees nothing while a payment is %s', async (status) => {
    const a = patient()
    await a.press()
    a.pay(status)
    await a.close()
    expect(await clinic.isOpen()).toBe(false)
    expect(await a.status()).toBe('confirming')
  })

  test('frees nothing if the form has pressed Pay again since', async () => {
    const a = patient()
    const { press } = await a.press()
    await a.press()
    await a.close('modal_closed', { press })
    expect(await clinic.isOpen()).toBe(false)
  })

  test('is not what a failed attempt is', async () => {
    const a = patient()
    await a.press()
    a.pay('failed')
    await Promise.all([a.close('payment_failed'), clinic.deliverWebhooks()])
    expect(await clinic.isOpen()).toBe(false)
  })
})

describe('when Razorpay fails', () => {
  test.each(['hang', 'reset', 'lose-answer', 429, 401, 'html-502'])(
    'with %s, the patient is told and no seat stays held',
    async (kind) => {
      const a = patient()
      gateway.faults.push({ kind })
      const answer = a.api.booking.start.mutate(a.form, { signal: AbortSignal.timeout(10_000) })
      expect(await refusal(answer)).toMatchObject({
        code: 'BAD_GATEWAY',
        message: 'Failed to create payment order. Please try again.',
      })
      expect(await all('seats')).toEqual([])
      expect(await all('abandoned-payments')).toMatchObject([
        { abandonmentReason: 'technical_error' },
      ])

      gateway.faults.length = 0
      expect(await a.book()).toMatchObject({ status: 'confirmed' })
    },
  )
})
