import { expect, test } from 'vitest'
import { newAddress, restClient } from '../../support/clients'
import { openClinic } from '../../support/clinic'
import { OWNER } from '../../support/third-parties'

const { url, staff, all } = await openClinic()
const WRITER = { email: 'writer@example.com', password: 'a-long-writer-password' }

async function browserAfter(path, data) {
  const response = await fetch(`${url}/api/users/${path}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', 'X-Forwarded-For': newAddress() },
    body: JSON.stringify(data),
  })
  expect(response.status).toBe(200)
  const cookies = response.headers.getSetCookie().map((cookie) => cookie.split(';')[0])
  return cookies.find((cookie) => cookie.startsWith('tadbeer-known-'))
}

/** Each call comes from a new address. */
const signIn = async (data, Cookie = '') =>
  (await restClient(url, { Cookie }).post('users/login', data)).status

test('guesses from changing addresses are capped, and the owner still gets in', async () => {
  await staff.post('users', { ...WRITER, name: 'Writer', role: 'writer' })
  const [owners, writers] = [
    await browserAfter('login', OWNER),
    await browserAfter('login', WRITER),
  ]

  const guess = { email: ` ${OWNER.email.toUpperCase()}`, password: 'a-wrong-guess' }
  const guesses = await Promise.all(Array.from({ length: 22 }, () => signIn(guess)))
  expect(guesses.sort()).toEqual([...Array(20).fill(401), 429, 429])

  const borrowed = `${owners.split('=')[0]}=${writers.split('=')[1]}`
  for (const cookie of ['', writers, borrowed]) expect(await signIn(OWNER, cookie)).toBe(429)
  expect(await signIn(OWNER, `${owners}; ${writers}`)).toBe(200)
  expect(await signIn(WRITER)).toBe(200)

  // On a new browser, the way in is the reset link.
  await restClient(url).post('users/forgot-password', OWNER)
  const [{ mail }] = await all('outbox', { kind: 'from-payload' })
  const [, token] = /admin\/reset\/(\w+)/.exec(mail.html)
  const fresh = await browserAfter('reset-password', { token, password: OWNER.password })
  expect(await signIn(OWNER, fresh)).toBe(200)
})
