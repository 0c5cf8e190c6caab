// This file has a MongoDB of its own, because it pauses it.
import { createHmac } from 'node:crypto'
import path from 'node:path'
import { ClientSession } from 'mongodb'
import { afterAll, expect, onTestFinished, test, vi } from 'vitest'
import { startMongoDb } from '@scripts/local/mongodb'
import { UNAVAILABLE } from '@/domain/errors'
import { asCallback, refusal, trpcClient } from '../../support/clients'
import { openClinic, SLOT } from '../../support/clinic'
import { freePort } from '../../support/free-port'

const mongod = await startMongoDb(path.join(process.env.TEST_SCRATCH, 'paused'), await freePort())
afterAll(() => mongod.stop())
vi.stubEnv('TEST_MONGODB_URL', mongod.url('tests'))
const clinic = await openClinic()
vi.unstubAllEnvs()
const { patient, staff, deps, gateway, all } = clinic
const { pid } = await deps.db.mongo.admin().serverStatus()
const signal = (name) => process.kill(Number(pid), name)

test('with MongoDB paused everyone is told to try again, and trying again does each thing once', async () => {
  const api = trpcClient(clinic.url)
  const [committing, pressing, paid] = ['11:00', '12:00', '15:00'].map((time) => patient({ time }))
  await paid.press()
  const payment = paid.pay()
  const { body } = gateway.webhooks.held.find(({ event }) => event === 'payment.captured')
  const signature = createHmac('sha256', clinic.env.RAZORPAY_WEBHOOK_SECRET)
    .update(body)
    .digest('hex')
  const message = { name: 'A Visitor', email: 'a@example.com', subject: 'Hi', message: 'Hello' }
  const walkIn = { ...SLOT, time: '16:00', fullName: 'Walk In', phone: '9123456780' }

  // The pause begins just as a press of Pay sends its commit.
  onTestFinished(() => signal('SIGCONT'))
  const { commitTransaction } = ClientSession.prototype
  const paused = new Promise((resolve) => {
    vi.spyOn(ClientSession.prototype, 'commitTransaction').mockImplementationOnce(function () {
      resolve(signal('SIGSTOP'))
      return commitTransaction.call(this)
    })
  })
  const inDoubt = refusal(committing.press())
  await paused
  const [procedures, webhook, callback, saved, read] = await Promise.all([
    Promise.all([
      inDoubt,
      refusal(pressing.press()),
      refusal(api.availability.day.query(SLOT)),
      refusal(api.contact.send.mutate(message)),
    ]),
    fetch(`${clinic.url}/api/razorpay/webhook`, {
      method: 'POST',
      body,
      headers: { 'X-Razorpay-Signature': signature },
    }),
    clinic.callback(asCallback(payment)),
    staff.post('appointments', walkIn),
    staff.get('appointments'),
  ])
  expect(procedures).toMatchObject(Array(4).fill({ message: UNAVAILABLE, httpStatus: 503 }))
  expect(callback.headers.get('location')).toBe('/booking/success')
  expect([webhook.status, saved.status, read.status]).toEqual([503, 503, 503])
  expect(saved.body.errors[0].message).toContain('check whether this was saved')

  signal('SIGCONT')
  // The commit in doubt goes through, and its order is made.
  await expect.poll(() => gateway.books.orders.length, { timeout: 30_000 }).toBe(2)
  await expect
    .poll(() => api.availability.day.query(SLOT), { timeout: 30_000 })
    .toHaveProperty('slots')
  await Promise.all([committing.book(), pressing.book(), api.contact.send.mutate(message)])
  await clinic.deliverWebhooks()
  expect((await staff.post('appointments', walkIn)).status).toBe(201)

  const times = async (collection) => (await all(collection)).map(({ time }) => time).sort()
  expect(await times('appointments')).toEqual(['11:00', '12:00', '15:00', '16:00'])
  expect(await times('seats')).toEqual(await times('appointments'))
  expect(gateway.books.orders).toHaveLength(3)
  expect(await all('contact-submissions')).toHaveLength(1)
})
