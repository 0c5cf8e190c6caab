import { expect, test } from 'vitest'
import { newAddress, refusal, restClient, trpcClient } from '../../support/clients'
import { openClinic } from '../../support/clinic'
import { OWNER } from '../../support/third-parties'

const clinic = await openClinic()
const { patient, url, all } = clinic
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index))

test('one /64 gets five live holds, however fast it asks, and can still move, free and pay them', async () => {
  const patients = times(10, (index) =>
    patient({ time: `${10 + index}:00` }, `2001:db8:ffff:1::${index + 1}`),
  )
  const results = await Promise.allSettled(patients.map((each) => each.press()))
  expect(results.flatMap(({ reason }) => reason?.data.code ?? [])).toEqual(
    times(5, () => 'TOO_MANY_REQUESTS'),
  )
  expect(await all('seats')).toHaveLength(5)

  const [mover, leaver, payer] = patients.filter(({ order }) => order)
  await mover.press({ time: '09:00' })
  await leaver.close()
  await payer.api.booking.confirm.mutate(payer.pay())
  expect(await all('seats', { expiresAt: { $exists: true } })).toHaveLength(3)
})

test('one address gets 30 new forms; a forged X-Forwarded-For does not help, and its held forms go on', async () => {
  const address = newAddress()
  const [payer, leaver] = [patient({}, address), patient({ time: '15:00' }, address)]
  await payer.close()
  await Promise.all([
    payer.press(),
    leaver.press(),
    ...times(28, () => patient({}, address).close()),
  ])

  const late = patient({ time: '16:00' }, `${newAddress()}, ${address}`)
  expect(await refusal(late.press())).toMatchObject({
    code: 'TOO_MANY_REQUESTS',
    message: expect.stringContaining('30 in 10 minutes'),
  })
  expect(await refusal(late.close())).toMatchObject({ code: 'TOO_MANY_REQUESTS' })
  await leaver.close()
  await payer.book()
  expect(await all('seats')).toHaveLength(1)
})

test('one address sends five messages; a robot’s is not stored', async () => {
  const api = trpcClient(url)
  const message = {
    name: ' A Visitor ',
    email: 'Visitor@example.com',
    subject: 'Hours',
    message: 'Open on Sunday?',
  }
  expect(
    await refusal(api.contact.send.mutate({ ...message, message: 'a'.repeat(5001) })),
  ).toMatchObject({ message: 'Message must be at most 5,000 characters' })
  await api.contact.send.mutate({ ...message, website: 'spam.example' })
  await Promise.all(
    ['A', 'B', 'C', 'D'].map((subject) => api.contact.send.mutate({ ...message, subject })),
  )
  expect(await refusal(api.contact.send.mutate(message))).toMatchObject({
    code: 'TOO_MANY_REQUESTS',
  })
  expect(await all('contact-submissions')).toMatchObject(
    times(4, () => ({ name: 'A Visitor', email: 'visitor@example.com' })),
  )
})

test('ten failed sign-ins stop that address, and not the owner elsewhere', async () => {
  const stranger = restClient(url, { 'X-Forwarded-For': newAddress() })
  expect((await stranger.post('users/login', OWNER)).status).toBe(200)
  const guesses = await Promise.all(
    times(12, () =>
      stranger.post('users/login', { email: OWNER.email.toUpperCase(), password: 'a-wrong-guess' }),
    ),
  )
  expect(guesses.map(({ status }) => status).sort()).toEqual([...times(10, () => 401), 429, 429])
  expect((await stranger.post('users/login', OWNER)).status).toBe(429)
  expect((await restClient(url).post('users/login', OWNER)).status).toBe(200)
})

test.each(['trpc/booking.start', 'razorpay/webhook', 'razorpay/callback', 'users/login', 'media'])(
  '%s refuses a body over 64 KB that does not declare its length',
  async (path) => {
    const body = new Blob([JSON.stringify({ notes: 'a'.repeat(65 * 1024) })]).stream()
    const response = await fetch(`${url}/api/${path}`, {
      method: 'POST',
      body,
      duplex: 'half',
      headers: { 'Content-Type': 'application/json' },
    })
    expect(response.status).toBe(413)
    expect(await response.text()).toContain('64 KB')
  },
)

test('a batch has ten calls at most', async () => {
  const batch = async (size) =>
    (await fetch(`${url}/api/trpc/${times(size, () => 'health.ping')}?batch=1`)).status
  expect([await batch(10), await batch(11)]).toEqual([200, 400])
})

test('another site’s page cannot use a patient’s cookies', async () => {
  const from = async (Origin) =>
    (
      await restClient(url, { Origin, Cookie: 'tadbeer-checkout=x' }).post(
        'trpc/booking.recall',
        {},
      )
    ).status
  expect([await from(url), await from('https://other.example')]).toEqual([200, 403])
})
