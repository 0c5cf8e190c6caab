import fc from 'fast-check'
import { expect, test } from 'vitest'
import { addDays, clinicClock, MINUTE } from '@/domain/clinic-time'
import { readSums } from '@/server/reports/read-sums'
import { billsOf } from '../../support/bills'
import { openClinic } from '../../support/clinic'
import { reportsOf, total } from '../../support/reports'
import { teamOf } from '../../support/team'

const clinic = await openClinic()
const { deps, staff, all } = clinic
const { books } = clinic.gateway
const { report, expectAgreement } = reportsOf(clinic)

const [FIRST, LAST] = ['2030-01-07', '2030-01-15']
const SERVICES = ['Unani Consultation', 'Cupping Therapy', 'Not decided Yet']
const today = () => clinicClock(deps.now()).date
const reached = new Set()
/** The day on which each of Razorpay's payments and refunds was made, by the test's clock. */
const madeOn = new Map()
let people, team, cup

const one = async (pick, collection, filter = {}) => {
  const rows = await all(collection, filter)
  return rows[pick % rows.length]
}
const person = () => ({
  fullName: `Patient ${'x'.repeat(++people)}`,
  phone: `98765${10000 + people}`,
})
const STANDING = { voidedAt: null }

/** Each gives staff's call, which may be refused, or whether it found something to do. */
const ACTIONS = {
  async bookOnline(pick) {
    books.account.customerFee = pick % 2 ? 706 : 0
    const details = person()
    const origin = [undefined, { utm_source: 'ig' }, { gclid: 'a1' }][pick % 3]
    const slot = { date: '2030-01-21', time: `${10 + (people % 8)}:00` }
    return clinic.patient({ ...details, ...slot, email: `p${people}@example.com`, origin }).book()
  },
  async walkIn(pick) {
    const known = pick % 2 && (await one(pick, 'patients'))
    return staff.post('appointments', {
      ...(known ? { patient: known._id } : person()),
      ...{ date: addDays(today(), -(pick % 3)), time: `${10 + (pick % 8)}:00` },
      ...{ service: SERVICES[pick % 3], overbook: true, backdate: true },
    })
  },
  async pay(pick) {
    const payment = { amountPaise: 10001 + pick, method: ['cash', 'upi', 'card'][pick % 3] }
    const [name, list] = pick % 4 ? ['appointment', 'appointments'] : ['bill', 'bills']
    const target = await one(pick, list)
    return target && staff.post('payments', { ...payment, [name]: target._id })
  },
  async handBack(pick) {
    const paid = await one(pick, 'payments', { ...STANDING, amountPaise: { $gt: 0 } })
    const { appointment, bill } = paid ?? {}
    return paid && staff.post('payments', { appointment, bill, amountPaise: -3333, method: 'cash' })
  },
  async voidPayment(pick) {
    const payment = await one(pick, 'payments', STANDING)
    return payment && staff.post('payments/void', { id: payment._id, reason: 'A mistake' })
  },
  async correctMethod(pick) {
    const visit = await one(pick, 'appointments', { amountAtCentre: { $gt: 0 } })
    const methodAtCentre = visit?.methodAtCentre === 'upi' ? 'card' : 'upi'
    return visit && staff.patch(`appointments/${visit._id}`, { methodAtCentre })
  },
  async bill(pick) {
    const visit = await one(pick, 'appointments', { patient: { $ne: null } })
    return staff.post('bills', {
      ...{ patient: visit?.patient, appointment: pick % 3 ? visit?._id : null },
      lines: [
        { service: cup.id, quantity: 3 },
        { label: 'Oil', unitPaise: 70001 },
      ],
      ...{ discountPaise: 1000 + pick, discountReason: 'A friend' },
      payments: [{ amountPaise: 777, method: 'cash' }],
    })
  },
  async voidBill(pick) {
    const bill = await one(pick, 'bills', STANDING)
    return bill && staff.post('bills/void', { id: bill._id, reason: 'A mistake' })
  },
  async change(pick) {
    const visit = await one(pick, 'appointments')
    const changes = [
      { service: SERVICES[pick % 3] },
      { practitioner: team[pick % 2] },
      { status: 'no-show' },
      { date: addDays(FIRST, pick % 3), backdate: true },
      { status: 'cancelled', feeChoice: 'keep' },
    ]
    return staff.patch(`appointments/${visit._id}`, { ...changes[pick % 5], overbook: true })
  },
  async refund(pick) {
    const visit = await one(pick, 'appointments', { feeState: 'booked' })
    const cancelled = { status: 'cancelled', feeChoice: 'refund' }
    return visit && staff.patch(`appointments/${visit._id}`, cancelled)
  },
  refundPartInDashboard(pick) {
    const whole = books.payments.filter(({ amount_refunded }) => amount_refunded === 0)
    return whole.length > 0 && books.createRefund(whole[pick % whole.length].id, 5050)
  },
  failRefund(pick) {
    const sent = books.refunds.filter(({ status }) => status === 'processed')
    return sent.length > 0 && books.moveRefund(sent[pick % sent.length].id, 'failed')
  },
  async remove(pick) {
    const billed = (await all('bills')).map(({ appointment }) => appointment)
    const visit = await one(pick, 'appointments', { _id: { $nin: billed } })
    return visit && staff.delete(`appointments/${visit._id}`)
  },
  async anonymise(pick) {
    const over = { $or: [{ status: 'cancelled' }, { date: { $lt: today() } }], phone: { $ne: '' } }
    const visit = await one(pick, 'appointments', over)
    return visit && staff.post('appointments/anonymise-person', { contact: visit.phone })
  },
  async merge(pick) {
    const [keep, double] = [await one(pick, 'patients'), await one(pick + 1, 'patients')]
    return staff.post('patients/merge', { keep: keep?._id, double: double?._id })
  },
}

async function perform(name, pick) {
  const result = await ACTIONS[name](pick)
  const status = typeof result?.status === 'number' ? result.status : 200
  expect(status, JSON.stringify(result?.body)).toBeLessThan(500)
  if (result && status < 300) reached.add(name)
  const { held } = clinic.gateway.webhooks
  for (const webhook of held.splice(0)) await clinic.gateway.webhooks.deliver(webhook)
  await clinic.sweep()
  for (const { id } of [...books.payments, ...books.refunds])
    if (!madeOn.has(id)) madeOn.set(id, today())
}

/** From the desk's payments and Razorpay's own books, with no use of the ledger. */
async function moneyBetween(from, to) {
  const within = (day) => from <= day && day <= to
  const made = (rows) => rows.filter(({ id }) => within(madeOn.get(id)))
  const desk = (await all('payments', STANDING)).filter(({ receivedOn }) => within(receivedOn))
  const refunds = made(books.refunds).filter(({ status }) => status !== 'failed')
  return [
    ...desk.map(({ method, amountPaise }) => ({ method, amount: amountPaise })),
    ...made(books.payments).map(({ amount, fee }) => ({ method: 'online', amount: amount - fee })),
    ...refunds.map(({ amount }) => ({ method: 'online', amount: -amount })),
  ]
}
const net = (money) => total(money.map(({ amount }) => amount))

/** The sums that were kept are those of a reader that has kept none. */
async function expectNothingStale() {
  const range = { from: addDays(FIRST, -2), to: today() }
  const reportDays = deps.db.mongo.collection('no-report-days')
  await reportDays.deleteMany({})
  const sorted = (days) =>
    days.map(({ day, totals, newPatients, otherPatients }) => [
      day,
      ...[totals, newPatients, otherPatients].map((list) => list.map(String).sort()),
    ])
  const kept = await readSums(deps, range)
  const fresh = await readSums({ ...deps, db: { ...deps.db, reportDays } }, range)
  expect(sorted(kept)).toEqual(sorted(fresh))
}

const names = [
  ...Object.keys(ACTIONS),
  'bookOnline',
  'walkIn',
  'pay',
  'pay',
  'bill',
  'change',
  'change',
]
const history = fc.record({
  order: fc.shuffledSubarray(names, { minLength: names.length }),
  picks: fc.array(fc.noBias(fc.nat(119)), { minLength: names.length, maxLength: names.length }),
  ends: fc.tuple(fc.nat(4), fc.nat(4)),
})
/** Each day has steps at both of its midnights, and between them. */
const TIMES = ['00:00:00.000', '05:29', '12:00', '23:59:59.990']

test('the takings agree with the desk’s payments and Razorpay’s books, however the past is changed', async () => {
  const property = fc.asyncProperty(history, async ({ order, picks, ends }) => {
    await clinic.reset()
    people = 0
    const { set, hire } = teamOf(clinic)
    await set({ seatsPerSlot: 2 })
    team = [await hire('Hakeema A', 'woman'), await hire('Hakeem B', 'man')]
    cup = await billsOf(clinic).addService('Extra cup', 150, { addOn: true })
    for (const [pick, name] of ['bookOnline', 'bookOnline', 'walkIn', 'pay'].entries())
      await perform(name, pick)

    for (const [step, name] of order.entries()) {
      clinic.setClock(`${addDays(FIRST, 1 + Math.floor(step / 4))}T${TIMES[step % 4]}+05:30`)
      await perform(name, picks[step])
      await expectNothingStale()
    }
    clinic.wait(MINUTE)

    const [from, to] = [addDays(FIRST, ends[0]), addDays(FIRST, ends[0] + ends[1])]
    const money = await moneyBetween(from, to)
    const { methods, returned } = await report(from, to)
    for (const { key, value } of methods.parts)
      expect(value, key).toBe(net(money.filter(({ method }) => method === key)))
    expect(returned.total + net(money.filter(({ amount }) => amount < 0))).toBe(0)
    await expectAgreement(from, to, net(money))
    for (const { day, takings } of (await report(FIRST, LAST)).days)
      expect(takings, day).toBe(net(await moneyBetween(day, day)))
  })
  await fc.assert(property, { seed: 31, numRuns: 3, endOnFailure: true })
  expect([...reached].sort()).toEqual(Object.keys(ACTIONS).sort())
}, 120_000)
