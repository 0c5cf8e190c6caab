import { randomUUID } from 'node:crypto'
import { expect, test, vi } from 'vitest'
import { describeMoney } from '@/domain/appointments/desk'
import { addDays, DAY, HOUR } from '@/domain/clinic-time'
import { readClinic } from '@/server/clinic/read-clinic'
import { lockKey } from '@/server/db/transaction'
import { readAttention } from '@/server/desk/attention/read-attention'
import { countToCall } from '@/server/desk/read-to-call'
import { toDeskVisit } from '@/server/desk/to-desk-appointment'
import { razorpayGateway } from '@/server/gateways/razorpay'
import { readMovements } from '@/server/money/read-takings'
import { readSums, totalOn } from '@/server/reports/read-sums'
import { JOBS } from '@/server/sweep/sweep'
import { trpcClient } from '../../support/clients'
import { openClinic, SLOT, SUNDAY, WEDNESDAY } from '../../support/clinic'
import { asCsv, importerAt, outcomes } from '../../support/imports'

const clinic = await openClinic()
const { deps, staff, gateway, all } = clinic
const { preview, apply, events, post } = await importerAt(clinic.url)
const TODAY = '2030-01-07'

const booking = (fields = {}) => ({
  ...{ id: randomUUID(), date: WEDNESDAY, time: '11:00 AM', full_name: 'Test Patient' },
  ...{ service: 'Cupping Therapy', email: 'patient@example.com', phone: '98765 43210' },
  ...{ status: 'confirmed', notes: null, consultation_fee_paid: false },
  created_at: '2030-01-02 20:00:00.123456+00',
  ...fields,
})
const claimed = (payment_id, payment_order_id?) => ({
  ...{
    payment_id,
    payment_order_id,
    consultation_fee_paid: true,
    consultation_fee_amount: '299.00',
  },
})
function paid(amount = 29900) {
  const payment = gateway.books.attempt(gateway.books.createOrder(amount, 'INR').id, 'captured')
  payment.created_at = Date.parse('2030-01-02T19:59Z') / 1000
  return claimed(payment.id, payment.order_id)
}
const file = (...rows) => ({ 'appointments_rows.csv': asCsv(rows) })
const attention = async () => readAttention(deps, await readClinic(deps), { role: 'admin' })
const notesOf = ({ notes }) => notes.map(({ text, rows }) => `${rows.join()} ${text}`).join('\n')
async function runEveryJob() {
  for (const job of Object.values(JOBS)) await job(deps)
}

test.each([
  ['CSV', (rows) => file(...rows)],
  ['JSON', (rows) => ({ 'export.json': JSON.stringify(rows) })],
])(
  'a booking in %s takes its seat, and a preview says the same and stores nothing',
  async (_, as) => {
    const files = as([
      booking({ time: '01:00 PM', notes: 'Line one\n"Two", too', ...paid() }),
      booking({
        date: '2029-06-05',
        time: '12:00 PM',
        status: 'completed',
        full_name: 'test  patient',
      }),
    ])
    const foreseen = await preview(files)
    for (const name of [
      'appointments',
      'patients',
      'seats',
      'checkouts',
      'import-marks',
      'counters',
    ])
      expect(await all(name), name).toEqual([])
    expect(await apply(files)).toEqual(foreseen)

    const [patient, ...others] = await all('patients')
    expect(others).toEqual([])
    expect(await all('appointments')).toMatchObject([
      {
        ...{ date: WEDNESDAY, time: '13:00', phone: '+919876543210', patient: patient._id },
        ...{ notes: 'Line one\n"Two", too', consultationFeeAmount: 29900, feeState: 'booked' },
        createdAt: new Date('2030-01-02T20:00:00.123Z'),
      },
      { date: '2029-06-05', time: '12:00', status: 'completed', patient: patient._id },
    ])
    expect(await all('seats')).toHaveLength(2)
    expect(await clinic.isOpen({ date: WEDNESDAY, time: '13:00' })).toBe(false)
  },
)

test('a clash, a closed time and a pending row wait for staff, and outlast the sweep', async () => {
  await staff.post('special-days', { date: SUNDAY, closed: true })
  const files = file(
    booking({ full_name: 'Booked Second', created_at: '2030-01-03 10:00:00+00', ...paid() }),
    booking({ full_name: 'Booked First' }),
    booking({ full_name: 'Closed Day', date: SUNDAY }),
    booking({ full_name: 'Was Pending', time: '03:00 PM', status: 'pending' }),
    booking({ full_name: 'Long Ago', date: '2029-03-01', status: 'pending' }),
  )
  const [foreseen] = await preview(files)
  expect(notesOf(foreseen)).toMatch(/2,4,5 .*Needs attention/)
  expect(await apply(files)).toEqual([foreseen])
  clinic.wait(3 * DAY)
  await clinic.sweep()

  expect(await all('appointments', { status: 'pending' })).toHaveLength(4)
  const { unseated, pending } = await attention()
  expect(pending).toEqual([])
  expect(unseated.map(({ fullName }) => fullName)).toEqual([
    'Booked Second',
    'Was Pending',
    'Closed Day',
  ])
  expect(unseated[0].reason).toBe('That time is full.')
  expect(gateway.books.refunds).toEqual([])

  const moved = await staff.patch(`appointments/${unseated[0].id}`, { date: '2030-01-16' })
  expect(moved.body.doc).toMatchObject({ status: 'confirmed', feeState: 'booked' })
  expect(await clinic.isOpen({ ...SLOT, date: '2030-01-16' })).toBe(false)
})

test('nothing is sent or left for the desk to send before the reminder, unless staff move a visit', async () => {
  const reviewsUrl = 'https://g.page/r/example/review'
  await staff.post('globals/clinic', { sendsAftercare: true, asksForReview: true, reviewsUrl })
  const beingRefunded = paid()
  const refund = gateway.books.createRefund(beingRefunded.payment_id)
  gateway.books.moveRefund(refund.id, 'pending')
  await apply(
    file(
      booking({ date: '2030-01-06', status: 'completed', service: 'Wet Cupping', ...paid() }),
      booking({ date: '2030-01-05' }),
      booking({ date: '2030-01-10', status: 'cancelled' }),
      booking({ date: '2030-01-10', ...paid() }),
      booking({ date: '2030-01-10', time: '01:00 PM', email: null }),
      booking({ date: '2030-01-10', time: '02:00 PM', status: 'cancelled', ...beingRefunded }),
    ),
  )
  gateway.books.moveRefund(refund.id, 'processed')
  for (const wait of [0, DAY + 2 * HOUR]) {
    clinic.wait(wait)
    await runEveryJob()
  }
  expect(await all('outbox')).toEqual([])
  expect(await countToCall(deps)).toBe(0)

  const [{ _id }] = await all('appointments', { feeState: 'booked', status: 'confirmed' })
  await staff.patch(`appointments/${_id}`, { date: SUNDAY })
  clinic.wait(4 * DAY)
  await runEveryJob()
  expect((await all('outbox')).map(({ kind }) => kind)).toEqual(['moved', 'reminder'])
})

test('a visit to come is reminded, or told of a closure, but never at once', async () => {
  clinic.wait(2 * HOUR)
  const visits = file(
    booking({ date: '2030-01-08' }),
    booking({ date: '2030-01-08', time: '01:00 PM', full_name: 'No Address', email: null }),
    booking({ email: 'closed@example.com' }),
  )
  expect(JSON.stringify(await preview(visits))).toContain('gets the usual reminder')
  await apply(visits)
  const sent = async (wait) => {
    clinic.wait(wait)
    await runEveryJob()
    return (await all('outbox'))
      .map(({ kind, to, channel }) => `${kind} ${channel ?? to}`)
      .toSorted()
  }
  expect(await sent(HOUR)).toEqual([])
  expect(await sent(HOUR)).toEqual(['reminder desk', 'reminder patient@example.com'])

  await staff.post('special-days', { date: WEDNESDAY, closed: true })
  expect(await sent(DAY)).toContain('closed closed@example.com')
})

test('a checked fee counts on the day that it was paid, and can be refunded', async () => {
  const days = ['2029-06-05', '2030-01-03']
  const sumsOn = (day) => readSums(deps, { from: day, to: day })
  for (const day of days) await sumsOn(day)
  const fee = paid()
  await apply(file(booking(fee), booking({ date: days[0], status: 'completed', ...paid() })))

  expect(await readMovements(deps, TODAY, TODAY)).toEqual([])
  expect(totalOn(await sumsOn(days[0]), 'visits', 'completed')).toBe(1)
  expect(totalOn(await sumsOn(days[1]), 'method', 'online')).toBe(29900)

  const [{ token }] = await all('appointments', { date: WEDNESDAY })
  await trpcClient(clinic.url).booking.cancel.mutate({ token })
  await clinic.sweep()
  expect(gateway.books.refunds).toMatchObject([{ payment_id: fee.payment_id, amount: 29900 }])
  expect(await all('appointments', { token })).toMatchObject([{ feeState: 'refunded' }])
})

test('a fee that cannot be checked says why, and no refund is ever owed on it', async () => {
  const shared = paid()
  const [report] = await apply(
    file(
      booking(claimed('pay_unknown0000000')),
      booking({ time: '12:00 PM', ...claimed('../orders') }),
      booking({ time: '01:00 PM', ...paid(100) }),
      booking({ time: '02:00 PM', ...shared }),
      booking({ time: '03:00 PM', ...shared }),
      booking({ time: '02:00 PM', ...shared }),
    ),
  )
  expect(outcomes(report)).toEqual({ added: 5, known: 1 })
  for (const words of [
    /2 .*does not know/,
    /3 .*no payment id/,
    /4 .*another amount/,
    /6 Another booking/,
  ])
    expect(notesOf(report)).toMatch(words)

  const unchecked = await all('appointments', { feeUnchecked: true })
  expect(unchecked).toHaveLength(4)
  for (const { _id } of unchecked)
    await staff.patch(`appointments/${_id}`, { status: 'cancelled', feeChoice: 'refund' })
  await clinic.sweep()
  expect(gateway.books.refunds).toEqual([])
  const { payments, uncheckedFees } = await attention()
  expect(payments).toEqual([])
  expect(uncheckedFees.map(describeMoney)).toEqual(
    Array(4).fill('₹299 paid on the earlier site, not checked with Razorpay'),
  )
})

test('a repeat checks a fee that Razorpay did not answer for', async () => {
  const files = file(booking(paid()))
  const working = deps.gateway
  deps.gateway = razorpayGateway({ ...deps.settings, RAZORPAY_KEY_SECRET: 'wrong' })
  const [first] = await apply(files).finally(() => (deps.gateway = working))
  expect(notesOf(first)).toContain('did not accept')
  await apply(files)
  const [visit] = await all('appointments')
  expect(describeMoney(toDeskVisit(visit, 'upcoming', { practitioners: [] }))).toBe(
    '₹299 paid online',
  )
})

test('a fee that was refunded before stays so, on its own day and with no mail', async () => {
  const fee = paid()
  const refund = gateway.books.createRefund(fee.payment_id)
  refund.created_at = Date.parse('2030-01-04T06:00Z') / 1000
  gateway.books.moveRefund(refund.id, 'processed')
  await apply(file(booking({ status: 'cancelled', ...fee })))
  await runEveryJob()
  expect(await all('appointments')).toMatchObject([{ feeState: 'refunded' }])
  expect(await readMovements(deps, '2030-01-01', TODAY)).toMatchObject([
    { day: '2030-01-03', amount: 29900 },
    { day: '2030-01-04', amount: -29900 },
  ])
  expect(await all('outbox')).toEqual([])
})

test.each(['before', 'after'])(
  'a recent payment is not left unmatched by a daily check %s the import',
  async (when) => {
    const files = file(booking({ date: '2030-01-05', status: 'completed', ...paid() }))
    if (when === 'before') await JOBS.reconcilePayments(deps)
    expect((await attention()).payments).toHaveLength(when === 'before' ? 1 : 0)
    await apply(files)
    await JOBS.reconcilePayments(deps)
    expect((await attention()).payments).toEqual([])
    expect(await readMovements(deps, '2030-01-01', TODAY)).toMatchObject([{ day: '2030-01-03' }])
  },
)

const many = (count) =>
  Array.from({ length: count }, (_, index) =>
    booking({
      ...{ full_name: `Patient N${index % 700}`, status: index < 3 ? 'confirmed' : 'completed' },
      date: index < 3 ? WEDNESDAY : addDays('2029-12-31', -(index % 90)),
    }),
  )
const totals = () =>
  Promise.all(['appointments', 'patients', 'seats'].map(async (name) => (await all(name)).length))

test('two at once, after one that was cut off, make no doubles', async () => {
  const [files, leaving] = [file(...many(1600)), new AbortController()]
  await (await post(files, { apply: true }, leaving.signal)).body.getReader().read()
  leaving.abort()
  const both = await Promise.all([events(files, { apply: true }), events(files, { apply: true })])
  expect(await totals()).toEqual([1600, 700, 1598])
  for (const lines of both) {
    const { added = 0, known } = outcomes(lines.at(-1).tables[0])
    expect(added + known).toBe(1600)
    expect(lines.at(-2)).toEqual({ done: 1600, total: 1600 })
  }
})

test('two files that each number their rows from 1 both come in, and an empty table is no fault', async () => {
  const reports = await apply({
    'may.csv': asCsv([booking({ id: 1, date: '2029-05-01' })]),
    'june.csv': asCsv([booking({ id: 1, date: '2029-06-01' })]),
    'abandoned_payments.json': '[]',
  })
  expect(reports.map(outcomes)).toEqual([{ added: 1 }, { added: 1 }, {}])
  expect(reports[2]).toMatchObject({ problem: null, notes: [{ text: 'It has no rows.' }] })
})

test('an import outlasts the lock that a killed one left', async () => {
  const killed = deps.db.client.startSession()
  killed.startTransaction()
  await lockKey(deps.db, killed, 'import')
  const retries = vi.spyOn(deps.db.locks, 'updateOne')
  const resumed = apply(file(booking()))
  await vi.waitUntil(() => retries.mock.calls.length > 0, 30_000)
  // As long as MongoDB can take to abort it.
  const realNow = Date.now
  vi.spyOn(Date, 'now').mockImplementation(() => realNow() + 90_000)
  retries.mockClear()
  await vi.waitUntil(() => retries.mock.calls.length > 1, 30_000).finally(() => killed.endSession())
  expect(outcomes((await resumed)[0])).toEqual({ added: 1 })
})

test('a repeat leaves what staff changed, deleted and erased', async () => {
  const gone = { full_name: 'Asked To Go', phone: '99001 12233', email: null, date: '2029-05-01' }
  const rows = [booking(), booking({ time: '12:00 PM' }), booking(gone)]
  await apply(file(...rows))
  const [first, second, third] = await all('appointments')
  await staff.patch(`appointments/${first._id}`, { time: '16:00' })
  await staff.delete(`appointments/${second._id}`)
  const erased = await staff.post('appointments/anonymise-person', { patient: third.patient })
  expect(erased.body.kept).toContainEqual({
    what: expect.stringContaining('one-way code'),
    why: expect.stringContaining('later import'),
  })
  const before = await all('appointments')

  const [visits, register] = await apply({
    ...file(...rows, booking({ ...gone, date: '2029-06-01' })),
    'register.csv': 'Name,Phone\nAsked to go,9900112233',
  })
  expect([outcomes(visits), outcomes(register)]).toEqual([{ known: 3, removed: 1 }, { removed: 1 }])
  expect(await all('appointments')).toEqual(before)
  expect(JSON.stringify([await all('patients'), await all('import-marks')])).not.toMatch(
    /Asked|99001/,
  )
})

test('messages and abandoned payments come quietly, unless the clinic would delete them as too old', async () => {
  const message = {
    name: 'Test Visitor',
    email: 'Visitor@example.com',
    subject: 'Parking',
    message: 'Any?',
  }
  const left = (fields) => {
    const { id: _id, status: _status, consultation_fee_paid: _paid, ...form } = booking(fields)
    return {
      ...form,
      abandonment_reason: 'modal_closed',
      session_id: 'one',
      retargeted: false,
      consultation_fee_amount: 299,
    }
  }
  const files = {
    ...file(booking()),
    'a.json': JSON.stringify({
      contact_submissions: [
        { id: 1, ...message, created_at: '2029-12-01T04:30:00+00:00' },
        { id: 2, ...message, created_at: '2019-12-01T04:30:00+00:00' },
      ],
      abandoned_payments: [
        left({ created_at: '2030-01-01 10:00:00+00' }),
        left({ full_name: 'Never Paid' }),
      ],
    }),
  }
  const [, abandoned, messages] = await apply(files)
  expect([outcomes(abandoned), outcomes(messages)]).toEqual([
    { added: 2 },
    { added: 1, refused: 1 },
  ])
  expect(messages.reasons[0].text).toContain('Months to keep')
  await apply(files)
  await runEveryJob()

  expect(await all('contact-submissions')).toMatchObject([
    { email: 'visitor@example.com', read: true, createdAt: new Date('2029-12-01T04:30Z') },
  ])
  expect(await all('abandoned-payments')).toMatchObject([
    { recovered: true, followUp: false, consultationFeeAmount: 29900, time: '11:00' },
    { recovered: false, followUp: false },
  ])
  expect(await all('outbox')).toEqual([])
})

test('an import keeps to the limits, and is logged without names', async () => {
  await expect(apply({ 'big.xlsx': Buffer.alloc(6_000_000) })).rejects.toThrow('5 MB at most')
  const tooMany = `Name,Phone\n${'Ab,9876543210\n'.repeat(100_001)}`
  await expect(apply({ 'long.csv': tooMany })).rejects.toThrow('100,000 rows at most')
  expect(await all('patients')).toEqual([])

  await apply(file(booking()))
  const logged = await all('audit-log', { subject: 'import' })
  expect(logged).toMatchObject([{ by: 'staff', action: 'began an import' }, { action: 'imported' }])
  expect(JSON.stringify(await all('audit-log'))).not.toMatch(/Test Patient|98765/)
})
