import { parse } from 'csv-parse/sync'
import { describe, expect, test } from 'vitest'
import { readClinic } from '@/server/clinic/read-clinic'
import { readAttention } from '@/server/desk/read-attention'
import { readChecklist } from '@/server/desk/read-checklist'
import { readDeskDays } from '@/server/desk/read-desk-days'
import { readToCall } from '@/server/desk/read-to-call'
import { readWeeks } from '@/server/desk/read-weeks'
import { applyRetention } from '@/server/sweep/apply-retention'
import { openClinic, SLOT } from '../support/clinic'
import { manyAppointments } from '../support/many-appointments'
import { profile } from '../support/profile'

const clinic = await openClinic()
const { patient, staff, deps, all, gateway, mail } = clinic
const view = await readClinic(deps)
const attention = () => readAttention(deps, view, true)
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

  const [{ slots, takings }] = await readDeskDays(deps, view, SLOT.date, SLOT.date)
  expect(slots.slice(2, 5).map(({ free, held }) => [free, held])).toEqual([
    [0, 0],
    [1, 0],
    [0, 1],
  ])
  expect(takings.total).toBe(99900)
  expect((await readWeeks(deps)).at(-1)).toMatchObject({
    monday: '2030-01-07',
    bookings: 2,
    fees: 29900,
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
    await Promise.all([patient().book(), patient().book()])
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
    expect(await attention()).toMatchObject({ closedOn: [SLOT, SLOT], crowded: [] })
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
    ['friday', 'lastSlot', 'policies', 'clinical'],
  ])

  const hours = { periods: [{ days: ['monday'], opens: '09:00', closes: '20:00' }] }
  await staff.post('globals/schedule', {
    clinicHours: { ...hours, slotAtClosing: false },
    greekRegimenHours: hours,
  })
  expect((await readChecklist(deps)).reviews.map(({ key }) => key)).toEqual([
    'policies',
    'clinical',
  ])
})

test('an export is the filtered list, with any script and phones intact, and no formula', async () => {
  await patient({ fullName: 'ಟೆಸ್ಟ್ ರೋಗಿ', notes: '=1+1\n"two", lines' }).book()
  await patient({ time: '12:00' }).book()
  const bytes = await staff.download('appointments/export?where[time][equals]=11:00')
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf])
  expect(parse(bytes, { columns: true, bom: true })).toMatchObject([
    {
      Name: 'ಟೆಸ್ಟ್ ರೋಗಿ',
      Phone: '(+91) 98765 43210',
      Notes: '\'=1+1\n"two", lines',
      'Online fee (₹)': '299',
    },
  ])
  expect(
    parse(await staff.download('appointments/export?search=test'), { columns: true, bom: true }),
  ).toMatchObject([{ Time: '12:00 PM' }])
  expect(await all('audit-log', { action: 'exported' })).toHaveLength(2)
})

test('an export gives the reason for an abandoned payment in the admin’s words', async () => {
  await patient().close('modal_closed')
  expect(
    parse(await staff.download('abandoned-payments/export'), { columns: true, bom: true }),
  ).toMatchObject([{ Reason: 'Closed the payment window' }])
})

test('the audit log says who did what, by id, and nothing of the patient', async () => {
  const { _id } = await patient().book()
  await staff.patch(`appointments/${_id}`, {
    fullName: 'Renamed Patient',
    time: '07:00',
    overbook: true,
  })
  await staff.delete(`appointments/${_id}?feeChoice=keep`)
  const entries = await all('audit-log', { by: 'staff', documentId: String(_id) })
  expect(entries.map(({ action }) => action)).toEqual([
    'overbooked',
    'changed',
    'fee kept',
    'deleted',
  ])
  expect(entries[1].detail).toContain('fullName, time: 07:00')
  expect(String(entries[0].staff)).toBe((await staff.get('users/me')).body.user.id)
  expect(JSON.stringify(await all('audit-log'))).not.toMatch(/Patient|9876/)
})

test('one member of a family is exported and then anonymised in every collection, and the amounts stay', async () => {
  const asker = patient({ fullName: 'Private Person', notes: 'A private note' }, '203.0.113.7')
  await asker.close()
  const { _id, token } = await asker.book()
  await patient({ fullName: 'Private Person', time: '15:00' }).press()
  await patient({ fullName: 'A Relative', time: '12:00' }).book()
  await asker.api.contact.send.mutate({
    name: 'private person',
    email: 'patient@example.com',
    subject: 'Hello',
    message: 'A private word',
  })
  const person = { contact: '098765 43210', name: ' private person' }

  const exported = JSON.stringify((await staff.post('appointments/export-person', person)).body)
  expect(exported).toMatch(/A private note.*A private word/)
  expect(exported).not.toMatch(new RegExp(`Relative|${token}`))

  expect((await staff.post('appointments/anonymise-person', person)).status).toBe(409)
  await staff.patch(`appointments/${_id}`, { status: 'completed' })
  await staff.post('appointments/anonymise-person', person)
  const everything = await Promise.all(
    (await deps.db.mongo.collections())
      .filter(({ collectionName }) => !/rate-limits|turns/.test(collectionName))
      .map((each) => each.find().toArray()),
  )
  expect(JSON.stringify(everything)).not.toMatch(
    new RegExp(`private|203\\.0\\.113\\.7|${token}`, 'i'),
  )
  expect(await all('appointments', { fullName: 'A Relative' })).toHaveLength(1)
  expect(await all('checkouts', { 'payments.amount': 29900 })).toHaveLength(2)
  expect((await staff.patch(`appointments/${_id}`, { status: 'no-show' })).status).toBe(200)
})

test('a namesake is not reached through an address that both have left empty', async () => {
  for (const [phone, time] of [
    ['9876543210', '11:00'],
    ['9876543211', '12:00'],
  ])
    await staff.post('appointments', { ...SLOT, time, phone, fullName: 'Same Name', email: '' })
  const person = { contact: '9876543210', name: 'Same Name' }
  expect((await staff.post('appointments/export-person', person)).body.appointments).toHaveLength(1)
})

test('a request by phone alone does not follow a shared address to someone else', async () => {
  await patient({ fullName: 'The Mother' }).book()
  await patient({ fullName: 'The Son', phone: '9123456780', time: '12:00' }).book()
  expect(
    (await staff.post('appointments/export-person', { contact: '9876543210' })).body.appointments,
  ).toMatchObject([{ fullName: 'The Mother' }])
})

test('a part refunded in Razorpay’s dashboard leaves the takings', async () => {
  gateway.books.createRefund((await patient().book()).paymentId, 10000)
  await clinic.deliverWebhooks()
  await clinic.sweep()
  expect((await readDeskDays(deps, view, SLOT.date, SLOT.date))[0].takings.total).toBe(19900)
})

test('retention deletes each kind after its own number of months', async () => {
  const a = patient()
  await a.close()
  await a.api.contact.send.mutate({
    name: 'A Visitor',
    email: 'a@example.com',
    subject: 'Hello',
    message: 'Hello',
  })
  await clinic.sendMail()
  await staff.post('globals/clinic', { retentionMonths: { mail: 1 } })
  const left = []
  for (const day of ['2030-02-06', '2030-02-08', '2031-01-08']) {
    clinic.setClock(day)
    await applyRetention(deps)
    left.push(
      await Promise.all(
        ['abandoned-payments', 'contact-submissions', 'outbox'].map(
          async (name) => (await all(name)).length,
        ),
      ),
    )
  }
  expect(left).toEqual([
    [1, 1, 1],
    [1, 1, 0],
    [0, 0, 0],
  ])
})

test('the day, a list page and a search read a few documents, however many there are', async () => {
  await deps.db.appointments.insertMany(manyAppointments('2030-01-07', 0, 5000))
  const { scans, mostRead } = await profile(deps.db.mongo, 'appointments', async () => {
    await Promise.all([
      readDeskDays(deps, view, '2030-01-02', '2030-01-02'),
      readToCall(deps, view),
      attention(),
    ])
    expect((await staff.get('appointments?page=2')).body.docs).toHaveLength(10)
    expect(await search('90000 04242')).toEqual(['Patient N4242'])
    expect(await search('n4242')).toEqual(['Patient N4242'])
  })
  expect(scans).toEqual([])
  expect(mostRead).toBeLessThan(50)
})
