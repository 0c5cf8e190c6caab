import { expect, test } from 'vitest'
import { MINUTE } from '@/domain/clinic-time'
import { refusal, trpcClient } from '../../support/clients'
import { FRIDAY, openClinic, SLOT } from '../../support/clinic'
import { deskOf } from '../../support/desk'

const clinic = await openClinic()
const { patient, staff, all, gateway } = clinic
const desk = await deskOf(clinic)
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

test('a corrected phone takes the link away, and the new one is mailed, also in waiting mail', async () => {
  const a = await patient().book()
  await change(a, { phone: '098765 43210' })
  expect(await all('appointments')).toMatchObject([{ token: a.token }])
  await change(a, { phone: '91234 56780' })
  await clinic.sendMail()
  const { booking } = trpcClient(clinic.url)
  expect(await refusal(booking.cancel.mutate(a))).toMatchObject({ code: 'NOT_FOUND' })
  const letters = clinic.mail.to('patient@example.com')
  expect(letters.map(({ subject }) => subject.split(':')[0])).toEqual([
    'Confirmed',
    'Your new link',
  ])
  for (const { text } of letters) {
    const [, token] = /manage#(\S+)/.exec(text)
    expect(await booking.status.query({ token })).toMatchObject({ state: 'upcoming' })
  }
})

test('with no e-mail address, a corrected phone goes on To call until staff have sent the link', async () => {
  const { id, token } = (await staff.post('appointments', walkIn)).body.doc
  const { doc } = (await change({ _id: id }, { phone: '91234 56780' })).body
  expect(doc.token).not.toBe(token)
  const [row] = await desk.toCall()
  expect(row.needsNewLink).toBe(true)
  expect(row.whatsApp.message).toMatch(new RegExp(`919123456780.*${doc.token}`))
  await change({ _id: id }, { reconfirmedAt: 'now' })
  expect(await desk.toCall()).toEqual([])
})

test('the desk’s buttons work one after another on an old screen, but not on a moved visit', async () => {
  const a = await patient().book()
  const seenAs = `confirmed ${SLOT.date} ${SLOT.time}`
  expect((await change(a, { arrivedAt: 'now', seenAs })).status).toBe(200)
  await staff.post('payments', { appointment: a._id, amountPaise: 100, method: 'cash' })
  expect((await change(a, { status: 'completed', seenAs })).status).toBe(200)
  await change(a, { status: 'confirmed', time: '12:00' })
  expect((await change(a, { status: 'completed', seenAs })).status).toBe(409)
})

test('a no-show’s time can be booked, and the no-show gets it back only while it is free', async () => {
  const a = await patient().book()
  await change(a, { status: 'no-show' })
  expect((await change(a, { status: 'completed' })).status).toBe(200)
  await change(a, { status: 'no-show' })
  expect((await desk.day(SLOT.date)).columns[0].gaps).toEqual([{ start: 9 * 60, end: 21 * 60 }])
  expect((await staff.post('appointments', walkIn)).status).toBe(201)
  expect((await change(a, { status: 'completed' })).status).toBe(409)
})

test('the audit log says who changed what, whichever door they used, and nothing personal', async () => {
  const a = await patient().book()
  await trpcClient(clinic.url).booking.reschedule.mutate({ token: a.token, ...SLOT, time: '12:00' })
  await change(a, { fullName: 'Another Name' })
  await staff.delete(`appointments/${a._id}?feeChoice=keep`)
  expect((await all('audit-log')).map(({ by, action, detail }) => [by, action, detail])).toEqual([
    ['patient', 'confirmed', `${SLOT.date} 11:00`],
    ['patient', 'moved', `${SLOT.date} 12:00`],
    ['staff', 'changed', 'fullName'],
    ['staff', 'fee kept', null],
    ['staff', 'deleted', null],
  ])
})

test('a save answers with the fields that were selected, and stores them all', async () => {
  const a = await patient().book()
  const { body } = await staff.patch(`appointments/${a._id}?select[time]=true`, { time: '12:00' })
  expect(body.doc).toEqual({ id: String(a._id), time: '12:00' })
  expect(await all('appointments')).toMatchObject([{ token: a.token, revision: 2 }])
})
