import { expect, test } from 'vitest'
import { MINUTE } from '@/domain/clinic-time'
import { refusal, trpcClient } from '../support/clients'
import { FRIDAY, openClinic, SLOT } from '../support/clinic'

const clinic = await openClinic()
const { patient, staff, all, gateway } = clinic
const walkIn = { ...SLOT, fullName: 'Walk In', phone: '98765 43210' }
const change = ({ _id }, data) => staff.patch(`appointments/${_id}`, data)
const feeStates = async () =>
  (await all('checkouts')).flatMap(({ payments }) => payments.map(({ state }) => state))

test('a desk booking takes a seat like any other', async () => {
  const { body } = await staff.post('appointments', walkIn)
  expect(body.doc).toMatchObject({
    phone: '+919876543210',
    source: 'desk',
    status: 'confirmed',
    consultationFeePaid: false,
  })
  expect(await clinic.isOpen()).toBe(false)
  expect((await staff.post('appointments', walkIn)).status).toBe(409)
  expect((await staff.post('appointments', { ...walkIn, date: FRIDAY })).status).toBe(400)
  expect(await all('appointments')).toHaveLength(1)
})

test('a cancelled booking cannot take back a seat that has gone, unless staff overbook', async () => {
  const a = await patient().book()
  await change(a, { status: 'cancelled' })
  await patient().book()
  const refused = await change(a, { status: 'confirmed' })
  expect([refused.status, refused.body.errors[0].message]).toEqual([
    409,
    'Wednesday, 9 January at 11:00 AM is full. Choose another time, or tick Overbook.',
  ])
  expect(await all('appointments', { status: 'confirmed' })).toHaveLength(1)
  expect((await change(a, { status: 'confirmed', overbook: true })).status).toBe(200)
  expect(await all('seats')).toHaveLength(2)
})

test('a move frees the old seat, and a refused one keeps it', async () => {
  const a = await patient().book()
  await patient({ time: '12:00' }).book()
  expect((await change(a, { time: '12:00' })).status).toBe(409)
  expect(await clinic.isOpen()).toBe(false)
  await change(a, { time: '13:00' })
  expect((await all('seats')).map(({ time }) => time).sort()).toEqual(['12:00', '13:00'])
})

test('of two saves from the same revision, one is refused', async () => {
  const a = await patient().book()
  const saves = await Promise.all(
    ['First', 'Second'].map((notes) => change(a, { notes, revision: a.revision })),
  )
  expect(saves.map(({ status }) => status).sort()).toEqual([200, 409])
})

test('nobody edits the payment, sets pending or changes many at once', async () => {
  const a = await patient().book()
  await change(a, {
    paymentId: 'pay_other',
    consultationFeeAmount: 1,
    consultationFeePaid: false,
    feeState: 'refunded',
    token: 'mine',
  })
  expect((await change(a, { status: 'pending' })).status).toBe(400)
  expect(
    (await staff.patch('appointments?where[status][equals]=confirmed', { status: 'cancelled' }))
      .status,
  ).toBe(403)
  expect((await staff.delete('appointments?where[status][equals]=confirmed')).status).toBe(403)
  const { paymentId, token, checkout } = a
  expect(await all('appointments')).toMatchObject([
    {
      paymentId,
      token,
      checkout,
      consultationFeeAmount: 29900,
      consultationFeePaid: true,
      feeState: 'booked',
      status: 'confirmed',
    },
  ])
})

test.each([
  [undefined, 'undecided', 0],
  ['keep', 'kept', 0],
  ['refund', 'refunded', 1],
])('cancelling with the choice %s leaves the fee %s', async (feeChoice, state, refunds) => {
  const a = await patient().book()
  await change(a, { status: 'cancelled', feeChoice })
  await clinic.sweep()
  expect(await feeStates()).toEqual([state])
  expect(gateway.books.refunds).toHaveLength(refunds)
  expect((await change(a, { status: 'confirmed' })).body.doc.consultationFeePaid).toBe(
    refunds === 0,
  )
})

test('a deleted appointment frees its seat, keeps its ledger row, and no webhook brings it back', async () => {
  const { _id } = await patient().book()
  await staff.delete(`appointments/${_id}`)
  await clinic.deliverWebhooks()
  expect([await all('appointments'), await all('seats'), await feeStates()]).toEqual([
    [],
    [],
    ['undecided'],
  ])
})

test('a refund that was picked and then hidden again refunds nothing', async () => {
  await change(await patient().book(), { status: 'confirmed', feeChoice: 'refund' })
  expect(await feeStates()).toEqual(['booked'])
})

test('giving a pending booking a time gives it the seat', async () => {
  const a = patient()
  await a.press()
  clinic.wait(16 * MINUTE)
  await patient().book()
  await a.api.booking.confirm.mutate(a.pay())
  const [pending] = await all('appointments', { status: 'pending' })
  expect((await change(pending, { time: '15:00' })).body.doc.status).toBe('confirmed')
  expect(await clinic.isOpen({ ...SLOT, time: '15:00' })).toBe(false)
})

test('a change of service is checked against that service’s hours', async () => {
  const service = 'Greek Regimen Therapy'
  expect((await change(await patient({ time: '09:00' }).book(), { service })).status).toBe(400)
  expect((await change(await patient().book(), { service })).status).toBe(200)
})

test('a corrected address takes the link away from whoever had the wrong one', async () => {
  const a = await patient().book()
  await clinic.sendMail()
  await change(a, { email: 'right@example.com', time: '15:00' })
  await clinic.sendMail()
  const { booking } = trpcClient(clinic.url)
  expect(await refusal(booking.status.query(a))).toMatchObject({ code: 'NOT_FOUND' })
  const [, token] = /manage#(\S+)/.exec(clinic.mail.to('right@example.com')[0].text)
  expect(await booking.status.query({ token })).toMatchObject({ time: '15:00' })
})

test('an arrival stays through a change of time, and goes with a change of day', async () => {
  const booked = await patient().book()
  await change(booked, { arrivedAt: clinic.deps.now() })
  expect((await change(booked, { time: '12:00' })).body.doc.arrivedAt).toBeTruthy()
  expect((await change(booked, { date: '2030-01-15' })).body.doc.arrivedAt).toBeNull()
})
