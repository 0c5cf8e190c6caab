import { once } from 'node:events'
import { createServer } from 'node:http'
import { describe, expect, onTestFinished, test } from 'vitest'
import { migrate } from '@/server/startup/migrate'
import { prepareDatabase } from '@/server/startup/prepare-database'
import { startBucket } from '../../support/bucket'
import { restClient } from '../../support/clients'
import { openClinic } from '../../support/clinic'
import { freePort } from '../../support/free-port'
import { npmRun } from '../../support/npm'
import { OWNER } from '../../support/third-parties'

const clinic = await openClinic()
const { deps, env, all } = clinic

describe('migrations', () => {
  const adding = (name, then = () => undefined) => ({
    name,
    async up({ session }) {
      await deps.db.mongo.collection('migrated').insertOne({ name }, { session })
      then()
    },
  })
  const migrated = async () => (await all('migrated')).map(({ name }) => name)

  test('can save settings, although there is no page cache to refresh yet', async () => {
    const revalidatePath = clinic.revalidatePath.mockClear()
    const up = ({ payload, req }) =>
      payload.updateGlobal({ slug: 'clinic', data: { company: 'Migrated' }, req })
    await migrate(deps, [{ name: 'company', up }])
    expect(await all('globals')).toMatchObject([{ company: 'Migrated' }])
    expect(revalidatePath).not.toHaveBeenCalled()
    await clinic.staff.post('globals/clinic', { company: 'Saved' })
    expect(revalidatePath).toHaveBeenCalled()
  })

  test('each runs once and in order, however many instances start together', async () => {
    const list = [adding('first'), adding('second')]
    await Promise.all([migrate(deps, list), migrate(deps, list), migrate(deps, list)])
    await migrate(deps, [...list, adding('third')])
    expect(await migrated()).toEqual(['first', 'second', 'third'])
  })

  test('one that fails stops the start, leaves nothing behind and runs again next time', async () => {
    const failing = adding('first', () => {
      throw new Error('Half way')
    })
    await expect(migrate(deps, [failing])).rejects.toThrow('Half way')
    expect(await migrated()).toEqual([])
    await migrate(deps, [adding('first')])
    expect(await migrated()).toEqual(['first'])
  })

  test('an earlier release refuses a later one’s database', async () => {
    await migrate(deps, [adding('later')])
    await expect(migrate(deps, [])).rejects.toThrow('a later release (it has later)')
  })
})

test('instances that start together on a new database all start, with one owner', async () => {
  const users = deps.db.mongo.collection('users')
  const before = await users.find().toArray()
  for (let round = 0; round < 3; round++) {
    await users.deleteMany({})
    await Promise.all(Array.from({ length: 4 }, () => prepareDatabase(deps, [])))
    expect(await all('users')).toMatchObject([{ email: OWNER.email, role: 'super-admin' }])
  }
  await users.deleteMany({})
  await users.insertMany(before)
})

describe('the doctor', () => {
  /** The health route is Next's, which does not run here. */
  async function siteAnswering(body) {
    const port = await freePort()
    const server = createServer((_request, response) => response.end(body))
    onTestFinished(() => server.close())
    await once(server.listen(port, '127.0.0.1'), 'listening')
    return port
  }
  const verdicts = (output) =>
    Object.fromEntries(
      [...output.matchAll(/^(ok|note|FAIL) +(\w+)/gm)].map(([, verdict, name]) => [name, verdict]),
    )

  test('passes a sound site, and leaves nothing in its bucket', async () => {
    const bucket = await startBucket()
    onTestFinished(bucket.stop)
    await clinic.patient().book()
    await clinic.deliverWebhooks()
    await clinic.staff.post('globals/clinic', { email: 'clinic@example.com' })
    const SITE_URL = `http://127.0.0.1:${await siteAnswering('{"ok":true}')}/`
    const { code, output } = await npmRun('doctor', { ...env, ...bucket.settings, SITE_URL })
    expect(verdicts(output), output).toEqual({
      ...{ settings: 'ok', database: 'ok', webhook: 'ok', mail: 'ok', storage: 'ok' },
      ...{ address: 'ok', razorpay: 'note', backup: 'note' },
    })
    expect([code, bucket.objects.size]).toEqual([0, 0])
    expect(clinic.mail.received).toMatchObject([
      { recipients: [OWNER.email], from: { text: 'clinic@example.com' } },
    ])
  })

  test('names every fault in one run, with the setting to mend and no secret', async () => {
    const bucket = await startBucket()
    onTestFinished(bucket.stop)
    clinic.mail.down = true
    const { code, output } = await npmRun('doctor', {
      ...env,
      ...bucket.settings,
      // This machine, written so that it counts as a public site. It answers with an empty 200.
      SITE_URL: `http://[::ffff:127.0.0.1]:${await siteAnswering('')}`,
      PAYLOAD_SECRET: 'hush',
      DATABASE_URL: env.DATABASE_URL.replace('//', '//nobody:hush@'),
      RAZORPAY_KEY_SECRET: 'hush',
      S3_ACCESS_KEY_ID: 'wrong',
    })
    expect(code).toBe(1)
    expect(output).toContain('To mend: settings, address, database, razorpay, mail, storage.')
    expect(output).toMatch(
      /PAYLOAD_SECRET is too weak[^]*answered 200, but not[^]*DATABASE_URL[^]*401[^]*RAZORPAY_KEY_SECRET[^]*421[^]*SMTP_URL[^]*InvalidAccessKeyId[^]*S3_BUCKET/,
    )
    expect(output).not.toContain('hush')
  })
})

test('another site’s page can neither sign a browser in nor use its cookies', async () => {
  const from = (Origin, headers = {}) => restClient(clinic.url, { Origin, ...headers })
  expect((await from('https://other.example').post('users/login', OWNER)).status).toBe(403)
  const { token } = (await from(clinic.url).post('users/login', OWNER)).body
  const Cookie = `payload-token=${token}`
  for (const [origin, status] of [
    ['https://other.example', 403],
    ['null', 403],
    [clinic.url, 200],
  ]) {
    const browser = from(origin, { Cookie })
    expect([
      (await browser.get('appointments')).status,
      (await browser.post('globals/schedule', { seatsPerSlot: 2 })).status,
      (await browser.post('trpc/booking.forget', {})).status,
    ]).toEqual([status, status, status])
  }
})

test('a cookie opens no records from another site that names no origin', async () => {
  const { token } = (await restClient(clinic.url).post('users/login', OWNER)).body
  const readFrom = async (site) => {
    const headers = { Cookie: `payload-token=${token}`, 'Sec-Fetch-Site': site }
    return (await restClient(clinic.url, headers).get('appointments')).status
  }
  expect([await readFrom('cross-site'), await readFrom('same-origin')]).toEqual([403, 200])
})
