import { describe, expect, test } from 'vitest'
import { DAY, HOUR } from '@/domain/clinic-time'
import { readOwnBookings } from '@/server/account/read-own-bookings'
import { JOBS } from '@/server/sweep/sweep'
import { refusal, trpcClient } from '../../support/clients'
import { FRIDAY, openClinic, SLOT } from '../../support/clinic'
import { deskOf } from '../../support/desk'

const clinic = await openClinic()
const { patient, staff, all, mail, deps, gateway } = clinic
const desk = await deskOf(clinic)
const { booking } = trpcClient(clinic.url)

const subjects = async (to = 'patient@example.com') => {
  await clinic.sendMail()
  return mail.to(to).map(({ subject }) => subject.split(/:| on | to /)[0])
}
const walkIn = async (more) =>
  (await staff.post('appointments', { ...SLOT, fullName: 'Walk In', phone: '9876543210', ...more }))
    .body.doc
const closedOn = async () => (await desk.attention()).closedOn

async function specialDay(fields = { closed: true }) {
  const { body } = await staff.post('special-days', { date: SLOT.date, ...fields })
  await JOBS.followClosures(deps)
  return body.doc
}

describe('a visit on a day that is then closed', () => {
  test('is called confirmed by no screen or message', async () => {
    const { _id, token } = await patient().book()
    await clinic.sendMail()
    await specialDay()
    const closed = { state: 'closed' }
    expect(await booking.status.query({ token })).toMatchObject(closed)
    expect(await readOwnBookings(deps, 'patient@example.com')).toMatchObject([closed])
    expect(await booking.calendarFile.query({ token })).toContain('STATUS:CANCELLED')
    expect(await desk.toCall()).toEqual([])
    expect((await desk.day(SLOT.date)).visits).toMatchObject([closed])
    const [row] = (await desk.attention()).closedOn
    expect(row).toMatchObject({ ...closed, whatsApp: { reminder: null } })
    expect(decodeURIComponent(row.whatsApp.message)).toContain('the clinic is closed')

    clinic.wait(DAY)
    expect(await subjects()).toEqual(['Confirmed', 'We are closed'])
    await staff.post('appointments/resend', { id: _id })
    expect(await subjects()).toEqual(['Confirmed', 'We are closed', 'We are closed'])
  })

  test('gets no confirmation or reminder that had waited for the mail server', async () => {
    mail.down = true
    await patient().book()
    clinic.wait(DAY)
    await clinic.sendMail()
    await specialDay()
    mail.down = false
    clinic.wait(HOUR)
    await clinic.sendMail()
    expect(await subjects()).toEqual(['We are closed'])
  })

  test('is confirmed again, once, if the patient was told and the day is reopened', async () => {
    await patient().book()
    await clinic.sendMail()
    const { id } = await specialDay()
    clinic.wait(DAY)
    await clinic.sendMail()
    await staff.delete(`special-days/${id}`)
    await clinic.sendMail()
    expect(await subjects()).toEqual(['Confirmed', 'We are closed', 'Confirmed'])
  })

  test('can still be refunded after its time has gone by, whatever becomes of the closure', async () => {
    const { token } = await patient().book()
    const { id } = await specialDay()
    clinic.wait(30 * DAY)
    await staff.delete(`special-days/${id}`)
    await JOBS.followClosures(deps)
    expect(await closedOn()).toHaveLength(1)
    expect(await booking.cancel.mutate({ token })).toEqual({ status: 'cancelled' })
  })
})

describe('a visit that was overbooked outside the hours', () => {
  test.each([
    ['before opening, by a closure', { time: '07:00' }, { closed: true }, 1],
    ['on the weekly holiday, by a closure', { date: FRIDAY }, { date: FRIDAY, closed: true }, 1],
    [
      'at night, by an early closing',
      { time: '22:00' },
      { hours: [{ opens: '09:00', closes: '13:00' }] },
      1,
    ],
    [
      'before opening, not by an early closing',
      { time: '07:00' },
      { hours: [{ opens: '09:00', closes: '13:00' }] },
      0,
    ],
  ])('is closed %s', async (_name, slot, day, count) => {
    await walkIn({ ...slot, overbook: true })
    expect(await closedOn()).toEqual([])
    await specialDay(day)
    expect(await closedOn()).toHaveLength(count)
  })

  test('stands if staff book it, or tick Overbook again, knowing of the closure', async () => {
    const { id } = await walkIn({ time: '07:00', overbook: true })
    await specialDay()
    await walkIn({ overbook: true })
    expect(await closedOn()).toMatchObject([{ id }])
    await staff.patch(`appointments/${id}`, { overbook: true })
    expect(await closedOn()).toEqual([])
  })
})

test('“Cancel, refund and tell all” leaves the morning alone, and counts what it did', async () => {
  const book = (time) => patient({ time, email: `at${time.slice(0, 2)}@example.com` }).book()
  const [morning, afternoon, moved] = [
    await book('09:00'),
    await book('15:00'),
    await book('16:00'),
  ]
  const late = await walkIn({ time: '22:00', email: 'at22@example.com', overbook: true })
  const noAddress = await walkIn({ time: '17:00' })
  await clinic.sendMail()
  clinic.setClock(`${SLOT.date}T12:30+05:30`)
  await specialDay()
  const listed = (await closedOn()).map(({ id }) => id)
  expect(listed).toEqual([afternoon._id, moved._id, noAddress.id, late.id].map(String))
  expect(await refusal(booking.cancel.mutate(morning))).toMatchObject({ code: 'BAD_REQUEST' })

  await booking.reschedule.mutate({ token: moved.token, date: '2030-01-15', time: '10:00' })
  const { body } = await staff.post('appointments/cancel-closed', { ids: [...listed, morning._id] })
  expect(body).toEqual({ cancelled: 2, refunds: 1, skipped: 3 })
  await clinic.sweep()
  expect(gateway.books.refunds).toMatchObject([{ payment_id: afternoon.paymentId }])
  expect(await subjects('at15@example.com')).toContain('Cancelled')
  expect(await subjects('at22@example.com')).toContain('Cancelled')
  expect(await subjects('at09@example.com')).toEqual(['Confirmed'])
  expect(await closedOn()).toMatchObject([{ id: noAddress.id }])
})

test('a cancellation gives the closure as its reason, and only then', async () => {
  const closed = await patient({ email: 'closed@example.com' }).book()
  const open = await patient({ date: '2030-01-10', email: 'open@example.com' }).book()
  await specialDay()
  await staff.post('appointments/cancel-closed', { ids: [closed._id] })
  await staff.patch(`appointments/${open._id}`, { status: 'cancelled', feeChoice: 'refund' })
  await clinic.sendMail()
  const told = ({ email }) =>
    clinic.mail.to(email).find(({ subject }) => subject.startsWith('Cancelled')).text
  expect(told(closed)).toContain('We are sorry: the clinic is closed at that time.')
  expect(told(open)).not.toContain('closed')
})

test('a cancellation does not call the clinic closed when only the service’s hours have changed', async () => {
  const { id } = await walkIn({ service: 'Unani Consultation', email: 'open@example.com' })
  const [service] = await all('services', { label: 'Unani Consultation' })
  const hours = { periods: [{ days: ['wednesday'], opens: '16:00', closes: '18:00' }] }
  await staff.patch(`services/${service._id}`, { hasOwnHours: true, hours, _status: 'published' })
  expect(await closedOn()).toMatchObject([{ id }])
  await staff.post('appointments/cancel-closed', { ids: [id] })
  await clinic.sendMail()
  const told = mail.to('open@example.com').find(({ subject }) => subject.startsWith('Cancelled'))
  expect(told.text).not.toContain('closed')
})

test('the note after a change of hours counts each visit once', async () => {
  await staff.post('globals/schedule', { seatsPerSlot: 2 })
  const hire = async (name) => (await staff.post('practitioners', { name, sex: 'woman' })).body.doc
  const [away, other] = [await hire('Away'), await hire('Other')]
  await walkIn({ practitioner: away.id })
  await walkIn({ practitioner: other.id, fullName: 'Second Patient' })
  await staff.post('globals/schedule', { seatsPerSlot: 1 })
  await staff.patch(`practitioners/${away.id}`, { leave: [{ from: SLOT.date, until: SLOT.date }] })
  expect(await desk.attention()).toMatchObject({ crowded: [SLOT, SLOT], uncovered: [SLOT] })
  expect((await staff.get('appointments/clashing')).body).toEqual({ count: 2 })
})

test('a move into the past is refused until staff say that they mean it, and is then mailed', async () => {
  const { _id } = await patient().book()
  for (const extra of [{}, { overbook: true }]) {
    const { status, body } = await staff.patch(`appointments/${_id}`, {
      date: '2029-01-09',
      ...extra,
    })
    expect([status, body.errors[0].message]).toEqual([
      400,
      expect.stringContaining('January 9, 2029 at 11:00 AM has passed.'),
    ])
  }
  expect(await all('seats')).toMatchObject([SLOT])
  await staff.patch(`appointments/${_id}`, { date: '2030-01-06', backdate: true })
  expect(await all('seats')).toMatchObject([{ date: '2030-01-06' }])
  expect(await subjects()).toEqual(['Confirmed', 'Moved'])
})
