import { parse } from 'csv-parse/sync'
import { describe, expect, test } from 'vitest'
import { DAY } from '@/domain/clinic-time'
import { parseRupees } from '@/domain/money/paise'
import { trpcClient } from '../../support/clients'
import { openClinic, SLOT, TUESDAY } from '../../support/clinic'
import { deskOf } from '../../support/desk'

const clinic = await openClinic()
const { patient, staff, all, gateway, mail } = clinic
const desk = await deskOf(clinic)
const { booking } = trpcClient(clinic.url)
const TODAY = '2030-01-07'

const walkIn = async (more = {}) =>
  (await staff.post('appointments', { ...SLOT, fullName: 'Walk In', phone: '9876543210', ...more }))
    .body.doc
const pay = ({ id }, rupees, method = 'cash', more = {}) =>
  staff.post('payments', { appointment: id, amountPaise: rupees * 100, method, ...more })
const read = async ({ id }) => (await staff.get(`appointments/${id}`)).body
const change = ({ id }, data) => staff.patch(`appointments/${id}`, data)
const advances = async () => (await desk.attention()).advances.map(({ amount }) => amount / 100)

test('₹500 in cash and ₹700 by card make ₹1,200, on the desk’s screen and the patient’s', async () => {
  const visit = await walkIn()
  const first = await pay(visit, 500, 'cash', { receivedOn: '2029-01-01', takerName: 'Someone' })
  expect(first.body.doc).toMatchObject({ receivedOn: TODAY, takerName: 'Owner' })
  await pay(visit, 700, 'card')
  expect(await read(visit)).toMatchObject({ amountAtCentre: 120000, methodAtCentre: 'card' })
  expect(await desk.takings(TODAY)).toEqual({ cash: 500, card: 700, total: 1200 })
  expect((await booking.status.query(visit)).deskPayments).toEqual([
    { amountPaise: 50000, method: 'cash', receivedOn: TODAY },
    { amountPaise: 70000, method: 'card', receivedOn: TODAY },
  ])
})

test('the export names each method of a split payment, and a closed visit as closed', async () => {
  const visit = await walkIn()
  await Promise.all([pay(visit, 500), pay(visit, 700, 'card')])
  await staff.post('special-days', { date: SLOT.date, closed: true })
  expect(
    parse(await staff.download('appointments/export'), { columns: true, bom: true }),
  ).toMatchObject([
    { 'Paid at centre (₹)': '1200', Method: 'card ₹700, cash ₹500', 'Clinic closed': 'Yes' },
  ])
})

test('payments at the same moment all count, and a repeat of one counts once', async () => {
  const visit = await walkIn()
  const answers = await Promise.all(
    ['a', 'a', 'b', undefined, undefined].map((requestId) => pay(visit, 100, 'upi', { requestId })),
  )
  expect(answers.filter(({ status }) => status === 201)).toHaveLength(4)
  expect((await read(visit)).amountAtCentre).toBe(40000)
  expect((await pay(visit, 100, 'upi', { requestId: 'a' })).body.errors[0].message).toBe(
    'This payment is already recorded.',
  )
})

test('money stays on the day it moved, whatever becomes of the visit', async () => {
  const visit = await walkIn()
  await pay(visit, 1000)
  await change(visit, { date: '2030-01-15' })
  await staff.delete(`appointments/${visit.id}`)
  clinic.wait(DAY)
  await pay(visit, -1000, 'upi')
  expect(await Promise.all([TODAY, TUESDAY, SLOT.date].map(desk.takings))).toEqual([
    { cash: 1000, total: 1000 },
    { upi: -1000, total: -1000 },
    { total: 0 },
  ])
})

test('an online fee counts on the day it was paid, and its refund on the day it went', async () => {
  const { token } = await patient({ date: '2030-01-15' }).book()
  clinic.wait(DAY)
  await booking.cancel.mutate({ token })
  expect(await desk.takings(TUESDAY)).toEqual({ total: 0 })
  gateway.books.account.newRefunds = 'pending'
  await clinic.sweep()
  clinic.wait(DAY)
  gateway.books.moveRefund(gateway.books.refunds[0].id, 'processed')
  await clinic.sweep()
  expect(await Promise.all([TODAY, TUESDAY, SLOT.date].map(desk.takings))).toEqual([
    { online: 299, total: 299 },
    { online: -299, total: -299 },
    { total: 0 },
  ])
})

test('a payment is never edited or deleted, and a mistake is voided once, with a reason', async () => {
  const visit = await walkIn()
  const { id } = (await pay(visit, 5000)).body.doc
  const statuses = [
    await staff.patch(`payments/${id}`, { amountPaise: 1 }),
    await staff.delete(`payments/${id}`),
    await staff.post('payments/void', { id, reason: ' ' }),
    await staff.post('payments/void', { id, reason: 'One zero too many' }),
    await staff.post('payments/void', { id, reason: 'Again' }),
  ].map(({ status }) => status)
  expect(statuses).toEqual([403, 403, 400, 200, 409])
  expect(await all('payments')).toMatchObject([
    { amountPaise: 500000, voidReason: 'One zero too many' },
  ])
  expect([(await read(visit)).amountAtCentre, await desk.takings(TODAY)]).toEqual([0, { total: 0 }])
  expect((await all('audit-log', { subject: 'payments' })).map(({ action }) => action)).toEqual([
    'created',
    'voided',
  ])
})

test('no more goes back than was paid, and a bad payment stores nothing', async () => {
  const visit = await walkIn()
  const { id } = (await pay(visit, 500)).body.doc
  await staff.delete(`appointments/${visit.id}`)
  const both = await Promise.all([pay(visit, -400), pay(visit, -400)])
  expect(both.map(({ status }) => status).sort()).toEqual([201, 400])
  for (const refused of [
    staff.post('payments/void', { id, reason: 'It leaves a debt' }),
    pay(visit, 0),
    pay(visit, 0.005),
    pay(visit, 9876543210),
    pay(visit, 100, 'cheque'),
    pay({ id: '0'.repeat(24) }, 100),
    pay({}, 100),
  ])
    expect((await refused).status).toBe(400)
  expect(await desk.takings(TODAY)).toEqual({ cash: 100, total: 100 })
})

test('writing amountAtCentre records the difference, and the method alone is corrected', async () => {
  const visit = await walkIn({ amountAtCentre: 50000 })
  const raised = await change(visit, { amountAtCentre: 120000, methodAtCentre: 'card' })
  expect(raised.body.doc).toMatchObject({ amountAtCentre: 120000, revision: visit.revision + 1 })
  await change(visit, { notes: 'No money in this one' })
  await change(visit, { methodAtCentre: 'upi' })
  expect(await desk.takings(TODAY)).toEqual({ cash: 500, upi: 700, total: 1200 })
  await change(visit, { amountAtCentre: 100000 })
  expect(await desk.takings(TODAY)).toEqual({ cash: 500, upi: 500, total: 1000 })

  const stale = await read(visit)
  await pay(visit, 50)
  expect((await change(visit, stale)).status).toBe(409)
})

describe('an advance', () => {
  test.each([
    ['cancelled', (visit) => change(visit, { status: 'cancelled', feeChoice: 'keep' })],
    ['deleted', (visit) => staff.delete(`appointments/${visit.id}?feeChoice=keep`)],
    ['cancelled by the patient', (visit) => booking.cancel.mutate(visit)],
  ])('of a visit that is %s waits until it is handed back or kept', async (_name, end) => {
    const visit = await walkIn({ email: 'walk-in@example.com' })
    await pay(visit, 1000)
    expect(await advances()).toEqual([])
    await end(visit)
    expect(await advances()).toEqual([1000])
    await clinic.sendMail()
    expect(mail.to('walk-in@example.com').at(-1).text).toContain(
      '₹1,000 that you paid at the centre',
    )

    await pay(visit, -600)
    expect(await advances()).toEqual([400])
    const keep = async () => (await staff.post('payments/keep', { appointment: visit.id })).status
    expect([await keep(), await keep(), await advances()]).toEqual([200, 409, []])
  })

  test('is listed too if money arrives after the cancellation, or a hand-back is voided', async () => {
    const visit = await walkIn()
    await booking.cancel.mutate(visit)
    await pay(visit, 300)
    expect(await advances()).toEqual([300])
    const { id } = (await pay(visit, -300)).body.doc
    await staff.post('payments/void', { id, reason: 'It was not handed over' })
    expect(await advances()).toEqual([300])
  })

  test('leaves the list when it is all handed back, or the visit is confirmed again', async () => {
    const [a, b] = [await walkIn(), await walkIn({ time: '12:00' })]
    for (const visit of [a, b]) {
      await pay(visit, 300)
      await change(visit, { status: 'cancelled' })
    }
    expect(await advances()).toEqual([300, 300])
    await Promise.all([pay(a, -300), change(b, { status: 'confirmed' })])
    expect(await advances()).toEqual([])
  })
})

test.each([
  ['500', 50000],
  [' ₹ 1,200 ', 120000],
  ['Rs. 499.50', 49950],
  ['1,00,000/-', 10000000],
  ['೫೦೦', 50000],
  ['19.99', 1999],
  ['499,50', null],
  ['1.200', null],
  ['-5', null],
  ['five', null],
])('the amount %j is %j paise', (typed, paise) => expect(parseRupees(typed)).toBe(paise))
