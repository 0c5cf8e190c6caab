import fc from 'fast-check'
import { expect, test } from 'vitest'
import { MINUTE } from '@/domain/clinic-time'
import { asCallback } from '../support/clients'
import { openClinic } from '../support/clinic'

const clinic = await openClinic()
const { gateway, staff, all } = clinic

const ACTIONS = {
  press: (who, pick) => who.press({ time: ['11:00', '12:00'][pick % 2] }),
  pay: (who) => tryToPay(who, 'captured'),
  payAndConfirm: (who) => tryToPay(who, 'captured') && ACTIONS.confirm(who),
  attempt: (who, pick) => tryToPay(who, ['failed', 'created', 'authorized'][pick % 3]),
  captureLate(_who, pick) {
    const unfinished = gateway.books.payments.filter(
      ({ status }) => status !== 'captured' && status !== 'refunded',
    )
    if (unfinished.length)
      gateway.books.movePayment(unfinished[pick % unfinished.length].id, 'captured')
  },
  confirm: (who) => who.signed && who.api.booking.confirm.mutate(who.signed),
  callback: (who) => who.signed && clinic.callback(asCallback(who.signed)),
  webhook: (_who, pick) =>
    gateway.webhooks.held.length &&
    gateway.webhooks.deliver(gateway.webhooks.held.at(-1 - (pick % gateway.webhooks.held.length))),
  close: (who) => who.close(),
  expire: () => clinic.wait(16 * MINUTE),
  sweep: () => clinic.sweep(),
  changeFee: (_who, pick) => staff.post('globals/schedule', { feePaise: 29900 + (pick % 2) * 100 }),
  async deskChange(_who, pick) {
    const [first] = await all('appointments')
    const changes = [
      { status: 'cancelled' },
      { status: 'cancelled', feeChoice: 'refund' },
      { status: 'confirmed' },
      { time: '12:00' },
    ]
    if (first)
      expect(
        (await staff.patch(`appointments/${first._id}`, changes[pick % 4])).status,
      ).toBeLessThan(500)
  },
}

function tryToPay(who, status) {
  const blocked = gateway.books.payments.some(
    (payment) =>
      payment.order_id === who.order?.orderId && !['failed', 'created'].includes(payment.status),
  )
  return who.order && !blocked && (who.signed = who.pay(status))
}

async function checkPromises(capacity) {
  const [seats, appointments, checkouts] = await Promise.all(
    ['seats', 'appointments', 'checkouts'].map((name) => all(name)),
  )
  const live = seats.filter(({ expiresAt }) => !expiresAt || expiresAt > clinic.deps.now())
  for (const time of ['11:00', '12:00'])
    expect(live.filter((seat) => seat.time === time).length).toBeLessThanOrEqual(capacity)
  const owned = seats
    .filter((seat) => seat.appointment)
    .map(({ appointment, time }) => `${appointment} ${time}`)
  const confirmed = appointments
    .filter(({ status }) => status === 'confirmed')
    .map(({ _id, time }) => `${_id} ${time}`)
  expect(owned.sort()).toEqual(confirmed.sort())

  for (const checkout of checkouts) {
    expect(seats.filter((seat) => seat.checkout?.equals(checkout._id)).length).toBeLessThanOrEqual(
      checkout.appointment ? 0 : 1,
    )
    expect(appointments.filter(({ token }) => token === checkout.token)).toHaveLength(
      checkout.appointment ? 1 : 0,
    )
  }
  const ledger = checkouts.flatMap(({ payments }) => payments)
  for (const payment of gateway.books.payments) {
    const entries = ledger.filter(({ paymentId }) => paymentId === payment.id)
    const captured = payment.status === 'captured' || payment.status === 'refunded'
    expect(entries.length).toBeLessThanOrEqual(captured ? 1 : 0)
    const states = appointments
      .filter(({ paymentId }) => paymentId === payment.id)
      .map(({ feeState }) => feeState)
    if (states.length) expect(states).toEqual([entries[0].state])
    else if (entries.length) expect(entries[0].state).toMatch(/^refund/)
    if (payment.amount_refunded) expect(entries[0].state).toBe('refunded')
  }
  return ledger
}

const names = [
  ...Object.keys(ACTIONS),
  'press',
  'press',
  'press',
  'payAndConfirm',
  'webhook',
  'expire',
]
const action = fc.tuple(fc.constantFrom(...names), fc.nat(3), fc.nat(11))
// The actions of one step run at the same time.
const steps = fc.array(fc.array(action, { minLength: 1, maxLength: 3 }), {
  minLength: 15,
  maxLength: 25,
})

test('one seat has one patient, and every captured rupee is accounted for, whatever happens', async () => {
  const reached = new Set()
  const property = fc.asyncProperty(fc.constantFrom(1, 1, 2), steps, async (capacity, script) => {
    await clinic.reset()
    await staff.post('globals/schedule', { seatsPerSlot: capacity })
    const patients = [0, 1, 2, 3].map(() => clinic.patient())
    const perform = async ([name, who, pick]) => ACTIONS[name](patients[who], pick)

    for (const step of script) {
      for (const { reason } of await Promise.allSettled(step.map(perform))) {
        if (reason && reason.data?.code !== 'CONFLICT') throw reason
      }
      await checkPromises(capacity)
    }

    // With nothing more from any browser, the webhooks and the sweep must close the books.
    await clinic.deliverWebhooks()
    clinic.wait(60 * MINUTE)
    await clinic.sweep()
    const ledger = await checkPromises(capacity)
    const captured = gateway.books.payments.filter(
      ({ status }) => status === 'captured' || status === 'refunded',
    )
    expect(ledger.map(({ paymentId }) => paymentId).sort()).toEqual(
      captured.map(({ id }) => id).sort(),
    )
    expect(ledger.filter(({ state }) => state === 'refund-owed')).toEqual([])
    for (const { status, feeState } of await all('appointments')) reached.add(status).add(feeState)
  })
  await fc.assert(property, { seed: 299, numRuns: 15, endOnFailure: true })
  expect([...reached]).toEqual(expect.arrayContaining(['confirmed', 'pending', 'cancelled']))
})
