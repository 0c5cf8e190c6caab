import { expect, onTestFinished, test, vi } from 'vitest'
import { newAddress, restClient, signIn } from '../../support/clients'
import { openClinic } from '../../support/clinic'
import { OWNER } from '../../support/third-parties'

const clinic = await openClinic()
const { url, staff } = clinic
const visitor = restClient(url)
const account = (name) => ({ name, email: `${name}@example.com`, password: 'secret' })
const message = ({ body }) => body.errors[0].message

test('a registration is pending whatever it asks for, and super admins are told', async () => {
  expect(
    (await visitor.post('users/register', { ...account('newcomer'), role: 'super-admin' })).status,
  ).toBe(201)
  expect(message(await visitor.post('users/login', account('newcomer')))).toBe(
    "You don't have admin privileges. Your account is waiting for approval, and we will e-mail you when it is approved.",
  )
  await clinic.sendMail()
  expect(clinic.mail.to(OWNER.email)).toMatchObject([
    { subject: 'An account is waiting for approval' },
  ])
})

test('a registration that cannot be stored says why', async () => {
  const register = async (data) => message(await restClient(url).post('users/register', data))
  expect(await register({ ...account('impostor'), email: OWNER.email })).toContain(
    'already has an account',
  )
  const validate = (validator) => clinic.deps.db.mongo.command({ collMod: 'users', validator })
  await validate({ name: { $ne: 'unlucky' } })
  onTestFinished(() => validate({}))
  expect(await register(account('unlucky'))).toBe('Failed to create user account')
})

test('of simultaneous registrations of one address, one is stored and the others are told so', async () => {
  const answers = await Promise.all(
    Array.from({ length: 4 }, () => restClient(url).post('users/register', account('twice'))),
  )
  expect(answers.filter(({ status }) => status !== 201).map(message)).toEqual(
    Array(3).fill(expect.stringContaining('already has an account')),
  )
})

test('a registration that meets an unfinished write is tried again', async () => {
  const { payload, db } = clinic.deps
  const session = db.client.startSession()
  session.startTransaction()
  await db.mongo.collection('users').insertOne(account('patient'), { session })
  const create = payload.db.create.bind(payload.db)
  vi.spyOn(payload.db, 'create').mockImplementationOnce((args) =>
    create(args).finally(() => session.endSession()),
  )
  expect((await restClient(url).post('users/register', account('patient'))).status).toBe(201)
})

test('short passwords are refused at every door, and one address registers five times', async () => {
  const short = { ...account('short'), password: '12345' }
  for (const answer of [
    await visitor.post('users/register', short),
    await staff.post('users', short),
    await visitor.post('users/reset-password', { token: 'x', password: '12345' }),
  ]) {
    expect(message(answer)).toBe('Password must be at least 6 characters')
  }
  const eager = restClient(url, { 'X-Forwarded-For': newAddress() })
  const statuses = []
  for (let count = 0; count < 6; count++)
    statuses.push((await eager.post('users/register', account(`eager${count}`))).status)
  expect(statuses).toEqual([201, 201, 201, 201, 201, 429])
})

test.each([
  ['made a writer', (id) => staff.patch(`users/${id}`, { role: 'writer' }), true],
  ['made pending', (id) => staff.patch(`users/${id}`, { role: 'pending' }), false],
  ['removed', (id) => staff.delete(`users/${id}`), false],
])('an admin who is %s loses the patients at once', async (name, change, stillSignedIn) => {
  const credentials = account(name.replaceAll(' ', '-'))
  const { id } = (await staff.post('users', { ...credentials, role: 'admin' })).body.doc
  const admin = await signIn(url, credentials)
  expect((await admin.get('appointments')).status).toBe(200)
  await change(id)
  expect((await admin.get('appointments')).status).toBe(403)
  expect(!!(await admin.get('users/me')).body.user).toBe(stillSignedIn)
})

test('a sign-in under way does not undo a demotion', async () => {
  const { id } = (await staff.post('users', { ...account('racer'), role: 'admin' })).body.doc
  const { db } = clinic.deps.payload
  const findOne = db.findOne.bind(db)
  // The demotion lands just after the sign-in has read the account.
  vi.spyOn(db, 'findOne').mockImplementationOnce(async (query) => {
    const user = await findOne(query)
    await staff.patch(`users/${id}`, { role: 'writer' })
    return user
  })
  await visitor.post('users/login', account('racer'))
  expect((await staff.get(`users/${id}`)).body.role).toBe('writer')
})

test('the last super admin stays, also when two demote each other at once', async () => {
  const ownerId = (await staff.get('users/me')).body.user.id
  for (const answer of [
    await staff.patch(`users/${ownerId}`, { role: 'admin' }),
    await staff.delete(`users/${ownerId}`),
  ]) {
    expect(message(answer)).toContain('last super admin')
  }
  const { id } = (await staff.post('users', { ...account('partner'), role: 'super-admin' })).body
    .doc
  const partner = await signIn(url, account('partner'))
  await Promise.all([
    staff.patch(`users/${id}`, { role: 'admin' }),
    partner.patch(`users/${ownerId}`, { role: 'admin' }),
  ])
  expect(await clinic.all('users', { role: 'super-admin' })).toHaveLength(1)
})
