import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { DAY } from '@/domain/clinic-time'
import { patientAuthOptions } from '@/server/account/auth-options'
import { queueMail } from '@/server/messages/queue-mail'
import { openClinic } from '../../support/clinic'

const clinic = await openClinic()
const { patient, staff, deps, all } = clinic

const ZOYA = { fullName: 'Zoya Ali', email: 'zoya@example.com', phone: '9876543210' }
const ask = (action, person) => staff.post(`appointments/${action}-person`, person)
const write = (name, email) =>
  patient().api.contact.send.mutate({ name, email, subject: 'Hello', message: `From ${name}` })

async function signIn(email) {
  const { adapter } = patientAuthOptions(deps, new Headers())
  const expires = new Date('2040-01-01')
  await queueMail(deps, undefined, email, { kind: 'sign-in', token: 'a-link' })
  await adapter.createVerificationToken({ identifier: email, token: 'a-link', expires })
  const user = await adapter.createUser({ email, emailVerified: deps.now() })
  await adapter.createSession({ userId: user.id, sessionToken: 'a-session', expires })
}

async function everything() {
  const collections = await deps.db.mongo.collections()
  return JSON.stringify(await Promise.all(collections.map((each) => each.find().toArray())))
}

test('a request by phone finds, exports and removes her message, sign-in, session and mail', async () => {
  const { _id } = await patient(ZOYA).book()
  await patient({ ...ZOYA, fullName: 'zoya ali', phone: '9123456780', time: '15:00' }).close()
  await staff.post('payments', { appointment: _id, amountPaise: 50000, method: 'cash' })
  await write('Z. from Frazer Town', ZOYA.email)
  await signIn(ZOYA.email)
  await clinic.sendMail()
  const person = { contact: '098765 43210' }

  expect((await ask('find', person)).body).toMatchObject({
    people: [
      { name: 'Zoya Ali', contacts: ['+91 98765 43210', ZOYA.email, '+91 91234 56780'] },
      { name: 'Z. from Frazer Town' },
    ],
    others: [],
    counts: { appointments: 1, abandonedPayments: 1, checkouts: 1, messages: 1, mail: 3 },
    upcoming: [{ id: String(_id) }],
  })
  const { body } = await ask('export', person)
  expect(body).toMatchObject({ messages: [{}], signIns: [{ email: ZOYA.email }], sessions: [{}] })
  expect(body.deskPayments).toMatchObject([{ amountPaise: 50000, method: 'cash' }])
  expect(JSON.stringify(body)).not.toMatch(/a-link|a-session/)

  clinic.wait(7 * DAY)
  expect((await ask('anonymise', person)).status).toBe(200)
  expect(await everything()).not.toMatch(/zoya|Frazer|9876543210|9123456780|a-link|a-session/i)
  expect(await all('payments')).toMatchObject([{ amountPaise: 50000, appointment: _id }])
  expect((await ask('anonymise', person)).status).toBe(404)
})

test.each([
  { contact: '9876543211' },
  { contact: 'zoyaa@example.com' },
  { contact: ZOYA.email, name: 'Someone Else' },
])('%j matches nobody, so nothing is removed or logged', async (person) => {
  await patient(ZOYA).book()
  await signIn(ZOYA.email)
  clinic.wait(7 * DAY)
  const before = await everything()
  expect(Object.values((await ask('find', person)).body.counts).filter(Boolean)).toEqual([])
  expect((await ask('export', person)).body.appointments).toEqual([])
  expect(await ask('anonymise', person)).toMatchObject({
    status: 404,
    body: { errors: [{ message: 'Nobody matches, so nothing was removed.' }] },
  })
  expect(await everything()).toBe(before)
})

test('a relative at the same address is shown, and keeps their booking, message and sign-in', async () => {
  await patient(ZOYA).book()
  await patient({ ...ZOYA, fullName: 'Imran Ali', phone: '9123456780', time: '12:00' }).book()
  await write('Imran Ali', ZOYA.email)
  await write('ZOYA ALI', ZOYA.email)
  await signIn(ZOYA.email)
  clinic.wait(7 * DAY)
  const person = { contact: ZOYA.phone }

  expect((await ask('find', person)).body).toMatchObject({
    people: [{ name: 'Zoya Ali' }],
    others: [{ name: 'Imran Ali' }],
  })
  await ask('anonymise', person)
  expect(await everything()).not.toMatch(/zoya ali|9876543210/i)
  expect(await all('appointments', { fullName: 'Imran Ali' })).toHaveLength(1)
  expect(await all('contact-submissions')).toMatchObject([{ name: 'Imran Ali' }])
  expect(await all('patient-sessions')).toHaveLength(1)
})

test('a request by name covers a message signed with part of it, and no other writer’s', async () => {
  await patient(ZOYA).book()
  for (const name of ['Zoya', 'Imran Ali']) await write(name, ZOYA.email)
  expect((await ask('find', { contact: ZOYA.phone, name: 'Zoya Ali' })).body).toMatchObject({
    people: [{ name: 'Zoya Ali' }, { name: 'Zoya' }],
    others: [{ name: 'Imran Ali' }],
  })
})

test('erasure reaches a name in a void reason, and the payment stays voided', async () => {
  const { _id } = await patient(ZOYA).book()
  const payment = { appointment: _id, amountPaise: 50000, method: 'cash' }
  const { id } = (await staff.post('payments', payment)).body.doc
  await staff.post('payments/void', { id, reason: 'Zoya paid by card' })
  clinic.wait(7 * DAY)
  await ask('anonymise', { contact: ZOYA.phone })
  expect(await everything()).not.toMatch(/zoya/i)
  expect(await all('payments')).toMatchObject([
    { amountPaise: 50000, voidReason: 'Removed on request', voidedAt: expect.any(Date) },
  ])
})

test('a form that a relative took over in another tab holds each one’s details apart', async () => {
  const form = patient(ZOYA)
  const imran = { fullName: 'Imran Ali', email: 'imran@example.com', phone: '9123456780' }
  await form.press({ tab: randomUUID() })
  await form.press({ tab: randomUUID(), ...imran })
  const exported = async (contact) => JSON.stringify((await ask('export', { contact })).body)
  expect((await exported(imran.phone)).match(/\w+ Ali/g)).toEqual(['Imran Ali'])
  expect((await exported(ZOYA.phone)).match(/\w+ Ali/g)).toEqual(['Zoya Ali'])

  expect((await ask('anonymise', { contact: ZOYA.phone })).status).toBe(200)
  expect(await everything()).not.toMatch(/zoya|9876543210/i)
  await form.api.booking.confirm.mutate(form.pay())
  expect(await all('appointments')).toMatchObject([{ fullName: 'Imran Ali', status: 'confirmed' }])
})
