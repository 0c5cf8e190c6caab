import fc from 'fast-check'
import { expect, test } from 'vitest'
import { HOUR, MINUTE } from '@/domain/clinic-time'
import { readDeskDays } from '@/server/desk/diary/read-desk-days'
import { asCallback, trpcClient } from '../../support/clients'
import { openClinic, SLOT } from '../../support/clinic'
import { deskOf } from '../../support/desk'
import { CALLER } from '../../support/requested-fee'

const clinic = await openClinic()
const { gateway, staff, all } = clinic

const desk = await deskOf(clinic)
const { booking } = trpcClient(clinic.url)
const TIMES = ['11:00', '12:00']
const TODAY = '2030-01-07'
/** The desk payments that the server accepted: the test's own books. */
const till = []
const reached = new Set()

async function anyVisit(pick) {
  const visits = await all('appointments')
  return visits[pick % visits.length]
}

/** A refusal is fine, and a crash is not. */
async function byStaff(name, call) {
  const { status, body } = await call
  expect(status, JSON.stringify(body)).toBeLessThan(500)
  if (status < 300) reached.add(name)
  return status < 300 ? body : null
}

async function byPatient(name, pick, act) {
  const visit = await anyVisit(pick)
  if (visit) await act(visit).then(() => reached.add(name))
}

const ACTIONS = {
  press: (who, pick) => who.press({ time: TIMES[pick % 2] }),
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
  move: (_who, pick) =>
    byPatient('move', pick, ({ token, time }) =>
      booking.reschedule.mutate({ token, ...SLOT, time: TIMES.find((other) => other !== time) }),
    ),
  cancel: (_who, pick) =>
    byPatient('cancel', pick, ({ token }) => booking.cancel.mutate({ token })),
  deskBook: (_who, pick) =>
    byStaff(
      'deskBook',
      staff.post('appointments', {
        ...{ ...SLOT, time: TIMES[pick % 2] },
        ...{ fullName: 'Walk In', phone: '9123456780', email: 'walk-in@example.com' },
      }),
    ),
  async deskChange(_who, pick) {
    const visit = await anyVisit(pick)
    const changes = [
      { status: 'cancelled' },
      { status: 'cancelled', feeChoice: 'refund' },
      { status: 'confirmed' },
      { status: 'no-show' },
      { time: '12:00' },
    ]
    if (visit)
      await byStaff('deskChange', staff.patch(`appointments/${visit._id}`, changes[pick % 5]))
  },
  async deskPay(_who, pick) {
    const visit = await anyVisit(pick)
    const payment = {
      amountPaise: [50000, 70000, -50000][pick % 3],
      method: ['cash', 'card'][pick % 2],
    }
    const saved =
      visit &&
      (await byStaff('deskPay', staff.post('payments', { appointment: visit._id, ...payment })))
    if (saved) till.push(saved.doc)
  },
  async deskVoid(_who, pick) {
    const payment = till[pick % till.length]
    const call = payment && staff.post('payments/void', { id: payment.id, reason: 'A mistake' })
    if (call && (await byStaff('deskVoid', call))) till.splice(till.indexOf(payment), 1)
  },
  async phoneBook(who, pick) {
    const made = await byStaff(
      'phoneBook',
      staff.post('appointments', { ...SLOT, time: TIMES[pick % 2], ...CALLER, askForFee: '2h' }),
    )
    if (made) await pressOnLink(who, made.doc.token)
  },
  async askOrWithdraw(_who, pick) {
    const visit = await anyVisit(pick)
    const change = pick % 3 ? { askForFee: '2h' } : { withdrawFeeRequest: true }
    if (visit)
      await byStaff(Object.keys(change)[0], staff.patch(`appointments/${visit._id}`, change))
  },
  pressOnLink: (who, pick) => byPatient('link', pick, ({ token }) => pressOnLink(who, token)),
  payOnLink: (who, pick) => tryToPay(who.link, ['captured', 'created', 'authorized'][pick % 3]),
  confirmOnLink: (who) => tryToPay(who.link, 'captured') && booking.confirm.mutate(who.link.signed),
  async passDeadline() {
    clinic.wait(2 * HOUR)
    await clinic.sweep()
    if ((await all('appointments')).some(({ freedAt }) => freedAt)) reached.add('freed')
  },
  async closeOrReopen() {
    const [closure] = await all('special-days')
    await (closure
      ? staff.delete(`special-days/${closure._id}`)
      : staff.post('special-days', { date: SLOT.date, closed: true }))
  },
  async cancelClosed() {
    const ids = (await desk.attention()).closedOn.map(({ id }) => id)
    const counts = await byStaff('asked', staff.post('appointments/cancel-closed', { ids }))
    if (counts.cancelled > 0) reached.add('cancelClosed')
  },
}

/** Each patient is also a phone on which a booking's link may be open. */
async function pressOnLink({ link }, token) {
  const order = await booking.payFee.mutate({ token })
  if (order) link.order = order
}

function withLink(patient) {
  const link = {
    order: null,
    pay: (status) => gateway.signed(gateway.books.attempt(link.order.orderId, status)),
  }
  return Object.assign(patient, { link })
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
  for (const time of TIMES)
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
  for (const { token, status, payBy, freedAt, consultationFeePaid } of appointments) {
    const kept = (checkouts.find((each) => each.token === token)?.payments ?? []).filter(
      ({ state }) => !state.startsWith('refund'),
    )
    expect(kept).toHaveLength(consultationFeePaid ? 1 : 0)
    if (payBy) expect([status, !!consultationFeePaid]).toEqual(['confirmed', false])
    if (freedAt) expect([status, !!consultationFeePaid]).toEqual(['cancelled', false])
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
  await checkDesk(appointments, ledger)
  return ledger
}

const total = (amounts) => amounts.reduce((sum, amount) => sum + amount, 0)
const inTill = (keep) => total(till.filter(keep).map(({ amountPaise }) => amountPaise))

async function checkDesk(appointments, ledger) {
  const [{ days }, attention, closures] = await Promise.all([
    readDeskDays(clinic.deps, TODAY, SLOT.date),
    desk.attention(),
    all('special-days'),
  ])
  const [{ takings }, { visits: rows }] = [days[0], days.at(-1)]
  for (const { method, amount } of takings.atDesk)
    expect(amount).toBe(inTill((payment) => payment.method === method))
  const known = gateway.books.payments.filter(({ id }) =>
    ledger.some((each) => each.paymentId === id),
  )
  expect(takings.online).toBe(total(known.map((each) => each.amount - each.amount_refunded)))

  for (const { _id, status, amountAtCentre } of appointments) {
    const id = String(_id)
    const paid = inTill(({ appointment }) => appointment === id)
    expect([amountAtCentre ?? 0, paid >= 0]).toEqual([paid, true])
    const closed = status === 'confirmed' && closures.length > 0
    expect(rows.find((row) => row.id === id).state === 'closed').toBe(closed)
    expect(attention.closedOn.some((row) => row.id === id)).toBe(closed)
  }
  for (const { appointmentId, amount } of attention.advances) {
    expect(rows.find((row) => row.id === appointmentId)).toMatchObject({
      status: 'cancelled',
      paidAtDesk: amount,
    })
    reached.add('advance')
  }
}

const names = [
  ...Object.keys(ACTIONS),
  'press',
  'press',
  'press',
  'payAndConfirm',
  'payAndConfirm',
  'webhook',
  'expire',
  'deskBook',
  'deskPay',
  'closeOrReopen',
  'cancelClosed',
  'move',
  'move',
  'phoneBook',
  'phoneBook',
  'confirmOnLink',
  'confirmOnLink',
]
const action = fc.tuple(fc.constantFrom(...names), fc.nat(3), fc.nat(11))
// The actions of one step run at the same time.
const steps = fc.array(fc.array(action, { minLength: 1, maxLength: 3 }), {
  minLength: 15,
  maxLength: 25,
})

test('one seat has one patient, and every captured rupee is accounted for, whatever happens', async () => {
  const property = fc.asyncProperty(fc.constantFrom(1, 1, 2), steps, async (capacity, script) => {
    await clinic.reset()
    till.length = 0
    await staff.post('globals/schedule', { seatsPerSlot: capacity })
    const patients = ['A', 'B', 'C', 'D'].map((name) =>
      withLink(clinic.patient({ fullName: `Patient ${name}` })),
    )
    const perform = async ([name, who, pick]) => ACTIONS[name](patients[who], pick)

    for (const step of script) {
      for (const { reason } of await Promise.allSettled(step.map(perform))) {
        if (reason && !['CONFLICT', 'BAD_REQUEST'].includes(reason.data?.code)) throw reason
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
    for (const { status, feeState, feePaidAt } of await all('appointments'))
      reached
        .add(status)
        .add(feeState)
        .add(feePaidAt && `requested fee ${feeState}`)
  })
  await fc.assert(property, { seed: 299, numRuns: 15, endOnFailure: true })
  expect([...reached]).toEqual(
    expect.arrayContaining([
      ...['confirmed', 'pending', 'cancelled', 'refunded', 'advance', 'move', 'cancel'],
      ...['deskBook', 'deskChange', 'deskPay', 'deskVoid', 'cancelClosed'],
      ...['phoneBook', 'freed', 'requested fee booked', 'requested fee refunded'],
    ]),
  )
})
