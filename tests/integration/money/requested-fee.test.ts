import { describe, expect, test } from 'vitest'
import { describeMoney } from '@/domain/appointments/desk'
import { DAY, HOUR, MINUTE } from '@/domain/clinic-time'
import { billsOf, forVisit, messageOf } from '../../support/bills'
import { asCallback, refusal, trpcClient } from '../../support/clients'
import { openClinic, SLOT, TUESDAY } from '../../support/clinic'
import { deskOf } from '../../support/desk'
import { CALLER, phoneBooking } from '../../support/requested-fee'

const clinic = await openClinic()
const { gateway, staff, mail, all } = clinic
const desk = await deskOf(clinic)
const bills = billsOf(clinic)
const { booking } = trpcClient(clinic.url)

const asked = (details = {}) => phoneBooking(clinic, { askForFee: '2h', ...details })
async function atCheckout(details?) {
  const visit = await asked(details)
  await visit.press()
  return visit
}
async function passDeadline() {
  clinic.wait(2 * HOUR + MINUTE)
  await clinic.sweep()
}
async function letters() {
  await clinic.sendMail()
  return mail.to(CALLER.email)
}
const subjects = async () => (await letters()).map(({ subject }) => subject.split(/:| for /)[0])
const atDesk = async () => describeMoney((await desk.day(SLOT.date)).visits[0])

/** Razorpay's books and the ledger agree, and hold this many rupees. */
async function expectHeld(rupees) {
  await clinic.deliverWebhooks()
  await clinic.sweep()
  const taken = gateway.books.payments.filter(({ status }) => /captured|refunded/.test(status))
  const ledger = (await all('checkouts')).flatMap(({ payments }) => payments)
  expect(Object.fromEntries(ledger.map(({ paymentId, state }) => [paymentId, state]))).toEqual(
    Object.fromEntries(
      taken.map(({ id, amount_refunded }) => [id, amount_refunded ? 'refunded' : 'booked']),
    ),
  )
  expect(taken.reduce((sum, each) => sum + each.amount - each.amount_refunded, 0)).toBe(
    rupees * 100,
  )
}

describe('asking', () => {
  test('a booking made with the request gets one mail, with the amount, the deadline and the link', async () => {
    const visit = await asked()
    const [letter, ...more] = await letters()
    expect(more).toEqual([])
    expect(letter.text).toMatch(/₹299 consultation fee by Monday, 7 January at 12:00\sPM/)
    expect(letter.text).toContain(`/booking/manage#${visit.token}`)
    expect((await visit.view()).feeRequest).toEqual({
      amount: 29900,
      payBy: new Date('2030-01-07T12:00+05:30'),
      progress: 'unpaid',
    })
    expect(await atDesk()).toBe('₹299 asked for, until Mon 7 Jan, 12:00 PM')
  })

  test('staff ask later, extend and withdraw, and the patient is told of each', async () => {
    const visit = await phoneBooking(clinic)
    expect(await visit.press()).toBeNull()
    for (const askForFee of ['2h', '6h']) {
      await visit.change({ askForFee })
      await clinic.sendMail()
    }
    await visit.change({ notes: 'Rang again', payBy: '2020-01-01', askedFee: 1 })
    await passDeadline()
    expect((await visit.view()).feeRequest.amount).toBe(29900)

    await visit.change({ withdrawFeeRequest: true })
    clinic.wait(5 * HOUR)
    await clinic.sweep()
    expect(await visit.press()).toBeNull()
    expect(await atDesk()).toBe('Fee due')
    expect(await subjects()).toEqual([
      'Confirmed',
      'Please pay the fee',
      'Please pay the fee',
      'Nothing to pay online',
    ])
    expect((await clinic.deps.db.auditLog.find().toArray()).map(({ action }) => action)).toEqual(
      expect.arrayContaining(['asked for the fee', 'withdrew the fee request']),
    )
  })

  test('a patient with no e-mail is left to the desk, for the link, the freed time and a late payment', async () => {
    const visit = await atCheckout({ email: null })
    const toTell = async () => (await desk.toCall()).map(({ untold }) => untold)
    const told = (untold) => staff.post('appointments/told', { id: visit.id, untold, ...SLOT })
    const [{ whatsApp }] = await desk.toCall()
    expect(decodeURIComponent(whatsApp.message)).toMatch(new RegExp(`₹299.*#${visit.token}$`))
    expect(await toTell()).toEqual(['fee'])
    await told('fee')
    expect(await toTell()).toEqual([])
    await passDeadline()
    expect(await toTell()).toEqual(['cancelled'])
    await told('cancelled')
    await visit.payAndConfirm()
    expect(await toTell()).toEqual(['changed'])
  })

  test('a request that waited for the mail server is not sent once it is paid', async () => {
    const visit = await phoneBooking(clinic)
    await visit.change({ askForFee: '2h' })
    await visit.press()
    await visit.payAndConfirm()
    expect(await subjects()).toEqual(['Confirmed', 'Received'])
  })

  test('it is refused with a reason where it makes no sense, and nothing is booked', async () => {
    const reasonFor = async (visit) => messageOf(await visit.change({ askForFee: '2h' }))
    const soon = await staff.post('appointments', {
      ...CALLER,
      date: TUESDAY,
      time: '11:00',
      askForFee: '48h',
    })
    expect(JSON.stringify(soon.body)).toContain('after the visit begins')
    expect(await all('appointments')).toEqual([])

    const visit = await phoneBooking(clinic)
    await staff.post('globals/schedule', { feePaise: 0 })
    expect(await reasonFor(visit)).toContain('₹0')
    await staff.post('globals/schedule', { feePaise: 29900 })
    await visit.payAtDesk(10000)
    expect(await reasonFor(visit)).toContain('has been paid for')
    await visit.change({ status: 'cancelled' })
    expect(await reasonFor(visit)).toContain('only before a confirmed visit')
  })

  test.each([35000, 0])(
    'the amount that was asked stands when the fee becomes %i',
    async (feePaise) => {
      const visit = await asked()
      await staff.post('globals/schedule', { feePaise })
      await visit.change({ askForFee: '6h' })
      expect((await visit.press()).amount).toBe(29900)
      await visit.payAndConfirm()
      await expectHeld(299)
    },
  )
})

describe('paying', () => {
  test.each([
    ['the handler', (_visit, signed) => booking.confirm.mutate(signed)],
    ['the redirect', (_visit, signed) => clinic.callback(asCallback(signed))],
    ['the webhook', () => clinic.deliverWebhooks()],
    ['the sweep', () => clinic.sweep()],
    ['a return to the link', (visit) => visit.recall()],
    ['a second press', async (visit) => expect(await visit.press()).toBeNull()],
    [
      'all at once',
      (visit, signed) =>
        Promise.all([
          booking.confirm.mutate(signed),
          clinic.deliverWebhooks(),
          clinic.sweep(),
          visit.recall(),
        ]),
    ],
  ])('%s makes the payment the visit’s fee, once', async (_door, tell) => {
    const visit = await atCheckout()
    clinic.wait(HOUR)
    const signed = visit.pay()
    await tell(visit, signed)
    const view = await visit.view()
    expect(view.feeRequest).toBeUndefined()
    expect(view.payment).toMatchObject({ id: signed.paymentId, amount: 29900, state: 'booked' })
    expect(view.payment.paidAt.getTime()).toBeGreaterThanOrEqual(
      Date.parse('2030-01-07T11:00+05:30'),
    )

    await passDeadline()
    await expectHeld(299)
    expect(await all('appointments')).toMatchObject([{ status: 'confirmed', source: 'desk' }])
    expect(await all('abandoned-payments')).toEqual([])
    expect(await desk.takings('2030-01-07')).toEqual({ online: 299, total: 299 })
    expect(await subjects()).toEqual(['Please pay the fee', 'Received'])
  })

  test('the redirect leads back to the booking’s own page, paid or not', async () => {
    const visit = await atCheckout()
    const leadsTo = async (fields, ref = visit.reference) =>
      (await clinic.callback(fields, `?ref=${ref}`)).headers.get('location')
    const own = `/booking/manage?ref=${visit.reference}`
    expect(await leadsTo({})).toBe(`${own}&payment=failed`)
    expect(await leadsTo({}, 'a%0D%0A/b')).toBe('/booking?payment=failed')
    expect(await leadsTo(asCallback(visit.pay()))).toBe(`${own}&payment=made`)
  })

  test('two phones get one order, and neither is offered it while the bank has paid', async () => {
    const visit = await asked()
    await Promise.all([visit.press(), visit.press(), visit.press()])
    expect(gateway.books.orders).toHaveLength(1)
    visit.pay('authorized')
    expect(await visit.press()).toBeNull()
    expect((await visit.view()).feeRequest.progress).toBe('debited')
  })

  test('Checkout does not open while Razorpay cannot say whether the fee was paid', async () => {
    const visit = await atCheckout()
    visit.pay()
    gateway.faults.push({ kind: 'reset' })
    expect((await refusal(visit.press())).reason).toBe('order-failed')
  })

  test('a failed payment that the bank captures after a second is refunded, and shown', async () => {
    const visit = await atCheckout()
    const first = visit.pay('failed')
    await visit.payAndConfirm()
    gateway.books.movePayment(first.paymentId, 'captured')
    await expectHeld(299)
    expect((await visit.view()).otherPayments).toEqual([
      { id: first.paymentId, amount: 29900, state: 'refunded' },
    ])
  })

  test('an order from before a changed fee can still be paid, but only one of the two is kept', async () => {
    const visit = await atCheckout()
    const old = visit.order.orderId
    await visit.change({ withdrawFeeRequest: true })
    await staff.post('globals/schedule', { feePaise: 35000 })
    await visit.change({ askForFee: '2h' })
    expect((await visit.press()).amount).toBe(35000)
    await visit.payAndConfirm()
    gateway.books.attempt(old, 'captured')
    await expectHeld(350)
  })

  test.each([true, false])(
    'a booking whose fee was refunded pays afresh (refund gone out: %s)',
    async (sent) => {
      const { _id, token, paymentId } = await clinic.patient().book()
      await staff.patch(`appointments/${_id}`, { status: 'cancelled', feeChoice: 'refund' })
      if (sent) await clinic.sweep()
      await staff.patch(`appointments/${_id}`, { status: 'confirmed', askForFee: '2h' })
      await booking.payFee.mutate({ token })
      const { orderId } = await booking.payFee.mutate({ token })
      expect(gateway.books.orders).toHaveLength(2)
      await booking.confirm.mutate(gateway.signed(gateway.books.attempt(orderId, 'captured')))
      await expectHeld(299)
      expect(await booking.status.query({ token })).toMatchObject({
        payment: { state: 'booked', refunded: 0 },
        otherPayments: [{ id: paymentId, state: 'refunded' }],
      })
    },
  )

  test('cancelling in time refunds it like any fee', async () => {
    const visit = await atCheckout()
    await visit.payAndConfirm()
    await booking.cancel.mutate({ token: visit.token })
    await expectHeld(0)
  })
})

describe('the deadline', () => {
  test('frees the time, tells the patient why, and does not outlast a new confirmation', async () => {
    const visit = await asked()
    await passDeadline()
    expect(await clinic.isOpen()).toBe(true)
    expect(await visit.view()).toMatchObject({ status: 'cancelled', freed: true })
    expect(await atDesk()).toBe('Freed: the fee was not paid in time')
    expect(await visit.press()).toBeNull()
    expect((await letters()).at(-1).text).toContain('not paid in time')

    await visit.change({ status: 'confirmed' })
    await passDeadline()
    expect(await atDesk()).toBe('Fee due')
  })

  test.each([
    ['has arrived', (visit) => visit.change({ arrivedAt: 'now' })],
    ['has paid at the desk', (visit) => visit.payAtDesk(29900)],
    ['has been billed', (visit) => bills.issue(forVisit(visit, 100))],
    ['was given no deadline', (visit) => visit.change({ askForFee: 'no-deadline' })],
    ['was moved to before it', (visit) => visit.change({ date: '2030-01-07', time: '11:00' })],
    [
      'has a time that is now closed',
      () => staff.post('special-days', { date: SLOT.date, closed: true }),
    ],
  ])('spares a patient who %s', async (_why, act) => {
    const visit = await asked()
    await act(visit)
    await passDeadline()
    expect(await visit.stored()).toMatchObject({ status: 'confirmed' })
    expect((await visit.stored()).payBy ?? null).toBeNull()
  })

  test('is dropped if the mail that asked has not gone', async () => {
    const visit = await asked()
    mail.down = true
    await clinic.sendMail()
    await passDeadline()
    expect(await visit.stored()).toMatchObject({ status: 'confirmed', payBy: null })

    mail.down = false
    const [{ text }] = await letters()
    expect(text).toContain('₹299')
    expect(text).not.toContain('freed')
  })

  test('waits while a payment is at the bank, and frees the time if that fails', async () => {
    const visit = await atCheckout()
    const { paymentId } = visit.pay('created')
    await passDeadline()
    expect(await visit.view()).toMatchObject({ feeRequest: { progress: 'attempting' } })
    gateway.books.movePayment(paymentId, 'failed')
    clinic.wait(MINUTE)
    await clinic.sweep()
    expect((await visit.view()).status).toBe('cancelled')
  })

  test('waits for an open Checkout, for one hold at most', async () => {
    const visit = await asked()
    clinic.wait(2 * HOUR - MINUTE)
    for (const status of ['confirmed', 'cancelled']) {
      await visit.press()
      clinic.wait(10 * MINUTE)
      await clinic.sweep()
      expect((await visit.view()).status).toBe(status)
    }
  })

  test('waits while Razorpay cannot be asked', async () => {
    const visit = await atCheckout()
    visit.pay()
    gateway.faults.push(...Array.from({ length: 9 }, () => ({ kind: 'reset' })))
    await passDeadline()
    expect(await visit.view()).toMatchObject({ status: 'confirmed', payment: null })
  })
})

describe('a late payment', () => {
  test('takes the freed time again if it is still free', async () => {
    const visit = await atCheckout()
    await passDeadline()
    expect((await visit.payAndConfirm()).status).toBe('confirmed')
    expect(await clinic.isOpen()).toBe(false)
    expect((await visit.view()).freed).toBeUndefined()
    await expectHeld(299)
    expect(await subjects()).toEqual(['Please pay the fee', 'Cancelled', 'Confirmed'])
    expect((await letters()).at(-1).text).not.toContain('will call')
  })

  test.each([
    ['the time has gone to another', () => clinic.patient().book(), 299],
    [
      'they have booked another time',
      () => clinic.patient({ ...CALLER, time: '16:00' }).book(),
      299,
    ],
    ['the day has closed', () => staff.post('special-days', { date: SLOT.date, closed: true }), 0],
    ['the time has passed', () => clinic.wait(2 * DAY), 0],
  ])('is refunded if %s', async (_why, act, others) => {
    const visit = await atCheckout()
    await passDeadline()
    await act()
    expect((await visit.payAndConfirm()).status).toBe('cancelled')
    await expectHeld(others)
    expect(await all('seats')).toHaveLength(others ? 1 : 0)
    expect((await visit.view()).payment.state).toBe('refunded')
    expect((await subjects()).slice(-2)).toEqual(['We are refunding ₹299', 'Refunded'])
  })

  test('of someone who was anonymised is refunded, and lists nobody to call', async () => {
    const visit = await atCheckout()
    await passDeadline()
    const erased = await staff.post('appointments/anonymise-person', { contact: CALLER.phone })
    expect(erased.status).toBe(200)
    visit.pay()
    await expectHeld(0)
    expect(await desk.toCall()).toEqual([])
  })

  test('races a new patient for the freed time, and only one has it', async () => {
    const visit = await atCheckout()
    await passDeadline()
    const [, rival] = await Promise.allSettled([visit.payAndConfirm(), clinic.patient().book()])
    expect(await all('appointments', { status: 'confirmed' })).toHaveLength(1)
    expect((await visit.view()).status).toBe(rival.value ? 'cancelled' : 'confirmed')
    await expectHeld(299)
  })

  test.each([
    ['cancelled by staff', (visit) => visit.change({ status: 'cancelled' }), 0],
    ['cancelled by its patient', ({ token }) => booking.cancel.mutate({ token }), 0],
    ['deleted', ({ id }) => staff.delete(`appointments/${id}`), 0],
    ['moved', (visit) => visit.change({ time: '16:00' }), 299],
    ['given a corrected phone', (visit) => visit.change({ phone: '9123456781' }), 299],
    ['no longer asked', (visit) => visit.change({ withdrawFeeRequest: true }), 299],
    ['past', () => clinic.wait(3 * DAY), 299],
    ['completed', (visit) => visit.change({ status: 'completed' }), 299],
  ])('for a visit since %s is accounted for', async (_what, act, held) => {
    const visit = await atCheckout({ askForFee: 'no-deadline' })
    await act(visit)
    expect((await visit.payAndConfirm()).status === 'cancelled').toBe(held === 0)
    await expectHeld(held)
    expect(!!(await visit.stored())?.consultationFeePaid).toBe(held > 0)
  })

  test('for a deleted visit is reported to the desk, once', async () => {
    const visit = await atCheckout()
    await staff.delete(`appointments/${visit.id}`)
    await visit.payAndConfirm()
    await clinic.sweep()
    await clinic.sendMail()
    const [{ payments }] = await all('checkouts')
    const [row, ...others] = await all('outbox', { kind: 'staff-stray-fee' })
    expect([row.to, row.status, others]).toEqual(['front desk', 'sent', []])
    const { text } = mail.received.find(({ subject }) => subject === 'A fee is being refunded')
    expect(text).toContain(payments[0].paymentId)
  })
})

describe('money at the desk', () => {
  test('takes Pay off the link, and a payment already under way goes back', async () => {
    const visit = await atCheckout()
    await visit.payAtDesk(29900)
    expect(await visit.press()).toBeNull()
    await visit.payAndConfirm()
    await expectHeld(0)
    expect(await atDesk()).toBe('₹299: refunded · ₹299 paid at the desk')
    expect((await letters())[1].text).toContain('had paid at the centre')
  })

  test.each(['a moment before', 'at the same moment'])(
    'is never kept beside a fee paid online %s',
    async (when) => {
      const visit = await atCheckout()
      const online = visit.payAndConfirm()
      if (when === 'a moment before') await online
      const [cash] = await Promise.all([visit.payAtDesk(29900, { feeUnpaid: true }), online])
      if (when === 'a moment before') expect(messageOf(cash)).toContain('just paid the fee online')
      await expectHeld(cash.status === 201 ? 0 : 299)
      expect((await desk.takings('2030-01-07')).total).toBe(299)
    },
  )

  test.each(['with the bill', 'on the bill'])(
    'is refused %s if the fee came since the screen was drawn',
    async (when) => {
      const visit = await atCheckout()
      const cash = { amountPaise: 29900, method: 'cash' }
      const fields = { ...forVisit(visit, 1000), feeUnpaid: true }
      const bill = when === 'on the bill' && (await bills.issue(fields))
      await visit.payAndConfirm()
      const answer = await (bill
        ? bills.pay(bill, 299, 'cash', { feeUnpaid: true })
        : bills.post({ ...fields, payments: [cash] }))
      expect(messageOf(answer)).toContain('just paid the fee online')
      expect(await bills.balance(bill || (await bills.issue(fields)))).toBe(701)
    },
  )

  test('that leaves exactly the fee to pay lets the fee count', async () => {
    await bills.addService('Oil Massage', 1000)
    const visit = await atCheckout({ service: 'Oil Massage' })
    await visit.payAtDesk(70100)
    await visit.payAndConfirm()
    await expectHeld(299)
  })

  test.each([
    ['unpaid', 0, 701, 299],
    ['paid but for the fee', 701, 0, 299],
    ['paid but for less than the fee', 900, 100, 0],
    ['settled', 1000, 0, 0],
  ])('on a bill that is %s never leaves it overpaid', async (_how, paid, balance, held) => {
    const visit = await atCheckout()
    const bill = await bills.issue(forVisit(visit, 1000))
    if (paid) await bills.pay(bill, paid)
    await visit.payAndConfirm()
    await expectHeld(held)
    expect(await bills.balance(bill)).toBe(balance)
  })

  test('is not claimed where a bill ended the request, and is less than the fee', async () => {
    const visit = await atCheckout()
    await bills.issue(forVisit(visit, 100))
    await visit.payAndConfirm()
    const [, withdrawn, refunding] = await letters()
    expect(withdrawn.subject).toContain('Nothing to pay online')
    expect(refunding.text).toMatch(/is\sless\sthan\sthe\sfee/)
    await expectHeld(0)
  })

  test('and the online payment, at the same moment, pay a bill once', async () => {
    const visit = await atCheckout()
    const bill = await bills.issue(forVisit(visit, 299))
    const [, cash] = await Promise.all([visit.payAndConfirm(), bills.pay(bill, 299)])
    await expectHeld(cash.status === 201 ? 0 : 299)
    expect(await bills.balance(bill)).toBe(0)
  })
})
