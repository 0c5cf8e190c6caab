import { expect, test } from 'vitest'
import { DAY, HOUR } from '@/domain/clinic-time'
import { readFamilyPreset } from '@/server/booking/read-family-preset'
import { readClinic } from '@/server/clinic/read-clinic'
import { countToCall, readToCall } from '@/server/desk/read-to-call'
import { refusal } from '../../support/clients'
import { openClinic, SLOT } from '../../support/clinic'

const clinic = await openClinic()
const { patient, staff, deps, all, mail } = clinic

const NO_EMAIL = { email: undefined, noEmail: true }

async function toCall() {
  const rows = await readToCall(deps, await readClinic(deps))
  expect(await countToCall(deps)).toBe(rows.length)
  return rows
}
const told = ({ id, untold, date, time }) =>
  staff.post('appointments/told', { id, untold, date, time })

async function expectOnlyStaffMail(text) {
  await clinic.sendMail()
  expect(new Set((await all('outbox')).map(({ to }) => to))).toEqual(new Set(['front desk']))
  expect(mail.received.map((each) => each.text.replaceAll('\n', ' ')).join()).toMatch(text)
}

test.each([
  { email: undefined },
  { email: '' },
  { email: null },
  { email: '', noEmail: false },
  { email: '', phone: 'wrong too' },
  { email: 'half@', noEmail: true },
])('%j gets the usual message', async (details) => {
  expect(await refusal(patient(details).press())).toMatchObject({
    message: 'Invalid email address',
    field: 'email',
  })
})

test('a form with no e-mail is checked, abandoned, resumed and paid, and only the clinic is mailed', async () => {
  const form = patient(NO_EMAIL)
  const { details } = await form.api.booking.check.mutate(form.form)
  expect(details).toMatchObject({ email: '', noEmail: true })
  await form.press(details)
  await form.close()
  expect(await all('abandoned-payments')).toMatchObject([{ email: null }])

  const resumed = await form.api.booking.recall.mutate({ sessionId: form.form.sessionId })
  expect(resumed).toMatchObject({ kind: 'unpaid', form: { email: '', noEmail: true } })
  const { token } = await patient(resumed.form).book()
  expect(await form.api.booking.status.query({ token })).toMatchObject({ hasEmail: false })
  expect(await all('patients')).toMatchObject([{ email: null }])
  await expectOnlyStaffMail(/no e-mail address, so nothing has been sent/)
})

test('an address that comes with noEmail is used', async () => {
  expect(await patient({ noEmail: true }).book()).toMatchObject({ email: 'patient@example.com' })
})

test('their own move and cancellation are refunded, and leave the desk nothing to pass on', async () => {
  const form = patient(NO_EMAIL)
  const { token } = await form.book()
  await form.api.booking.reschedule.mutate({ token, ...SLOT, time: '15:00' })
  expect(await toCall()).toMatchObject([{ untold: null }])
  await form.api.booking.cancel.mutate({ token })
  await clinic.sweep()
  expect(clinic.gateway.books.refunds).toHaveLength(1)
  expect(await toCall()).toEqual([])
  await expectOnlyStaffMail(/The time is free again/)
})

test('a move and a cancellation each wait under To call until staff have told them', async () => {
  const { _id } = await patient(NO_EMAIL).book()
  const withEmail = await patient({ fullName: 'Has Mail', time: '09:00' }).book()
  for (const each of [_id, withEmail._id])
    await staff.patch(`appointments/${each}`, { reconfirmedAt: 'now' })
  await staff.patch(`appointments/${withEmail._id}`, { time: '10:00' })
  expect(await toCall()).toEqual([])

  await staff.patch(`appointments/${_id}`, { time: '15:00' })
  const [first] = await toCall()
  await staff.patch(`appointments/${_id}`, { time: '16:00' })
  expect((await told(first)).status).toBe(409)

  const steps = {
    changed: () => null,
    cancelled: () =>
      staff.patch(`appointments/${_id}`, { status: 'cancelled', feeChoice: 'refund' }),
  }
  for (const [untold, step] of Object.entries(steps)) {
    await step()
    const rows = await toCall()
    expect(rows).toMatchObject([{ id: String(_id), untold, email: null }])
    expect((await told(rows[0])).status).toBe(200)
    expect(await toCall()).toEqual([])
  }
})

test('when their seat has gone, the desk is asked to call, and again once the fee goes back', async () => {
  const late = patient(NO_EMAIL)
  await late.press()
  clinic.wait(HOUR)
  await patient({ ...NO_EMAIL, fullName: 'Quicker Patient' }).book()
  await late.api.booking.confirm.mutate(late.pay())
  expect(await late.status()).toBe('pending')
  await expectOnlyStaffMail(/Please call them, and offer another time/)
  expect(JSON.stringify(mail.received)).not.toContain('has been asked')

  clinic.wait(3 * DAY)
  await clinic.sweep()
  expect(await toCall()).toMatchObject([{ fullName: 'Test Patient', untold: 'cancelled' }])
})

test('a payment for a form that was given up is refunded, and the desk is asked to say so', async () => {
  const form = patient(NO_EMAIL)
  await form.press()
  await form.close()
  await form.api.booking.forget.mutate({ sessionId: form.form.sessionId })
  form.pay()
  await clinic.deliverWebhooks()
  await clinic.sweep()
  expect(clinic.gateway.books.refunds).toHaveLength(1)
  const [{ _id }] = await all('abandoned-payments')
  await expectOnlyStaffMail(new RegExp(`about the refund.*abandoned-payments/${_id}`))
})

test('a relative’s form takes the contacts and the next free time, only in the browser that booked', async () => {
  const { token, reference } = await patient({ ...NO_EMAIL, notes: 'Her own' }).book()
  await patient({ fullName: 'A Stranger', phone: '9123456780', time: '12:00' }).book()
  const { preset } = await readFamilyPreset(deps, { bookings: [token] }, reference)
  expect(preset).toEqual({
    ...{ phone: '+919876543210', email: '', noEmail: true },
    ...{ service: 'Unani Consultation', date: SLOT.date, time: '13:00' },
  })
  expect(await readFamilyPreset(deps, { bookings: [] }, reference)).toBeNull()

  await patient({ ...preset, fullName: 'Her Son' }).book()
  const family = await all('appointments', { phone: preset.phone })
  for (const own of ['paymentId', 'patient', 'token'])
    expect(new Set(family.map((visit) => String(visit[own]))).size).toBe(2)
})
