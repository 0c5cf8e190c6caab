import { describe, expect, test } from 'vitest'
import { spanBetween } from '@/domain/schedule/spans'
import { readClinic } from '@/server/clinic/read-clinic'
import { readAttention } from '@/server/desk/attention/read-attention'
import { readChecklist } from '@/server/desk/read-checklist'
import { readDeskDays } from '@/server/desk/diary/read-desk-days'
import { readToCall } from '@/server/desk/read-to-call'
import { readWeeks } from '@/server/reports/read-weeks'
import { openClinic, SLOT } from '../../support/clinic'
import { manyAppointments } from '../../support/many-appointments'
import { profile } from '../../support/profile'

const clinic = await openClinic()
const { patient, staff, deps, all, gateway, mail } = clinic
const view = await readClinic(deps)
const TODAY = '2030-01-07'
const attention = () => readAttention(deps, view, { role: 'super-admin' })
const search = async (typed) =>
  (
    await staff.get(`appointments?where[or][0][searchKeys][like]=${encodeURIComponent(typed)}`)
  ).body.docs.map(({ fullName }) => fullName)

test('a walk-in needs only a name and a phone, and is booked for this hour', async () => {
  const { body } = await staff.post('appointments', { fullName: 'Walk In', phone: '98765 43210' })
  expect(body.doc).toMatchObject({
    date: '2030-01-07',
    time: '10:00',
    service: 'Not decided Yet',
    status: 'confirmed',
  })
})

test('search finds a name, reference, payment id or phone however it is typed', async () => {
  const a = await patient({ fullName: 'Test D’Patient' }).book()
  await patient({ fullName: 'مریض نمونہ', phone: '9123456780', time: '12:00' }).book()
  for (const typed of [
    'dpat',
    "D'PATIENT te",
    a.reference.toLowerCase(),
    ` ${a.paymentId} `,
    '098765 43210',
    '+91-98765-43210',
    '43210',
  ]) {
    expect(await search(typed), typed).toEqual(['Test D’Patient'])
  }
  expect([await search('نمونہ'), await search('.*')]).toEqual([['مریض نمونہ'], []])
})

test('the day counts seats and takings, and a reconfirmed booking leaves the call list', async () => {
  const [a, b] = [await patient().book(), await patient({ time: '12:00' }).book()]
  await patient({ time: '13:00' }).press()
  await staff.patch(`appointments/${a._id}`, {
    reconfirmedAt: 'now',
    amountAtCentre: 70000,
    methodAtCentre: 'upi',
  })
  expect((await readToCall(deps, view)).map(({ reference }) => reference)).toEqual([b.reference])
  await staff.patch(`appointments/${b._id}`, { status: 'cancelled', feeChoice: 'refund' })

  const [{ columns, holds }] = (await readDeskDays(deps, SLOT.date)).days
  expect(holds).toMatchObject([{ time: '13:00' }])
  expect(columns).toMatchObject([
    {
      gaps: [
        spanBetween('09:00', '11:00'),
        spanBetween('12:00', '13:00'),
        spanBetween('14:00', '21:00'),
      ],
    },
  ])
  await clinic.sweep()
  expect((await readDeskDays(deps, TODAY)).days[0].takings.total).toBe(99900)
  expect((await readWeeks(deps)).at(-1)).toMatchObject({
    monday: '2030-01-07',
    bookings: 2,
    fees: 29900,
    atDesk: 70000,
  })
})

describe('Needs attention', () => {
  test('holds a fee that nobody decided on, until someone does, once', async () => {
    const { _id, paymentId } = await patient().book()
    await staff.delete(`appointments/${_id}`)
    expect((await attention()).payments).toMatchObject([{ paymentId, state: 'undecided' }])
    const answers = await Promise.all(
      [1, 2].map(() => staff.post('checkouts/decide', { paymentId, choice: 'refund' })),
    )
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409])
    await clinic.sweep()
    expect([gateway.books.refunds.length, (await attention()).payments]).toEqual([1, []])
  })

  test('shows what a closure or a lower capacity touches, but not what staff overbooked', async () => {
    await staff.post('globals/schedule', { seatsPerSlot: 2 })
    await Promise.all([patient().book(), patient({ fullName: 'Second Patient' }).book()])
    await staff.post('appointments', {
      ...SLOT,
      time: '07:00',
      fullName: 'Early Bird',
      phone: '9876543210',
      overbook: true,
    })
    await staff.post('globals/schedule', { seatsPerSlot: 1 })
    expect(await attention()).toMatchObject({ closedOn: [], crowded: [SLOT, SLOT] })
    await staff.post('special-days', { date: SLOT.date, closed: true })
    expect(await attention()).toMatchObject({
      closedOn: [{ time: '07:00' }, SLOT, SLOT],
      crowded: [],
    })
  })

  test('shows an overbooked patient whose day is then closed', async () => {
    await patient().book()
    await staff.post('appointments', {
      ...SLOT,
      fullName: 'One More',
      phone: '9876543210',
      overbook: true,
    })
    await staff.post('special-days', { date: SLOT.date, closed: true })
    expect((await attention()).closedOn).toHaveLength(2)
  })

  test('lets staff repay a refund that Razorpay refuses, which is then never sent', async () => {
    const { _id, paymentId } = await patient().book()
    const repaid = async () =>
      (await staff.post('checkouts/decide', { paymentId, choice: 'repaid' })).status
    await staff.patch(`appointments/${_id}`, { status: 'cancelled', feeChoice: 'refund' })
    expect(await repaid()).toBe(409)
    gateway.books.account.lowBalance = true
    await clinic.sweep()
    expect(await repaid()).toBe(200)
    gateway.books.account.lowBalance = false
    await clinic.sweep()
    expect([gateway.books.refunds, (await attention()).payments]).toEqual([[], []])
    expect(await all('appointments')).toMatchObject([
      { feeState: 'refunded-by-hand', consultationFeePaid: false },
    ])
  })

  test('holds a refused mail, until the address is corrected and it is sent again', async () => {
    mail.refuses.push('patient@example.com')
    const { _id } = await patient().book()
    await clinic.sendMail()
    expect((await attention()).mail).toMatchObject([{ appointmentId: String(_id) }])
    await staff.patch(`appointments/${_id}`, { email: ' Right@Example.com' })
    await staff.post('appointments/resend', { id: _id })
    await clinic.sendMail()
    expect([mail.to('right@example.com').length, (await attention()).mail]).toEqual([1, []])
  })
})

test('the launch checklist notices the webhook and the reviews', async () => {
  expect((await readChecklist(deps)).faults).toHaveLength(3)
  await patient().book()
  await clinic.deliverWebhooks()
  await staff.post('globals/clinic', { launchReviewed: ['prices'] })
  const { faults, reviews } = await readChecklist(deps)
  expect([faults.length, reviews.map(({ key }) => key)]).toEqual([
    2,
    ['friday', 'lastSlot', 'policies', 'clinical', 'screening', 'figures'],
  ])

  const hours = { periods: [{ days: ['monday'], opens: '09:00', closes: '20:00' }] }
  await staff.post('globals/schedule', {
    clinicHours: { ...hours, slotAtClosing: false },
    greekRegimenHours: hours,
  })
  expect((await readChecklist(deps)).reviews.map(({ key }) => key)).toEqual([
    'policies',
    'clinical',
    'screening',
    'figures',
  ])
})

test('a part refunded in Razorpay’s dashboard leaves the takings', async () => {
  gateway.books.createRefund((await patient().book()).paymentId, 10000)
  await clinic.deliverWebhooks()
  await clinic.sweep()
  expect((await readDeskDays(deps, TODAY)).days[0].takings.total).toBe(19900)
})

test('the day, a list page and a search read a few documents, however many there are', async () => {
  await deps.db.appointments.insertMany(manyAppointments('2030-01-07', 0, 5000))
  const { scans, mostRead } = await profile(deps.db.mongo, 'appointments', async () => {
    await Promise.all([readDeskDays(deps, '2030-01-02'), readToCall(deps, view), attention()])
    expect((await staff.get('appointments?page=2')).body.docs).toHaveLength(10)
    expect(await search('90000 04242')).toEqual(['Patient N4242'])
    expect(await search('n4242')).toEqual(['Patient N4242'])
  })
  expect(scans).toEqual([])
  expect(mostRead).toBeLessThan(50)
})
