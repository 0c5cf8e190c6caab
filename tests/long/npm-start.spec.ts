import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { connect } from 'node:net'
import path from 'node:path'
import { MongoClient } from 'mongodb'
import { expect, test } from 'playwright/test'
import { book, CONFIRMED, openForm, timeChoice } from '../support/booking-page'
import { DESKTOP, signInThroughForm } from '../support/browser'
import { restClient, trpcClient } from '../support/clients'
import { freePort } from '../support/free-port'
import { npmRun, preload } from '../support/npm'

const DATA_DIR = path.join(process.env.TEST_SCRATCH, 'trial')
const PID_FILE = `${DATA_DIR}.pid`
const started = []
test.afterEach(() => Promise.all(started.map((each) => each.stop())))

function npmStart(settings) {
  const { PATH, HOME } = process.env
  const npm = spawn('npm', ['start'], { env: { PATH, HOME, DATA_DIR, ...settings } })
  const closed = once(npm, 'close')
  const run = { output: '', closed, stop: () => (npm.kill('SIGTERM'), closed) }
  for (const stream of [npm.stdout, npm.stderr]) stream.on('data', (chunk) => (run.output += chunk))
  started.push(run)
  return run
}

async function startTrial(PORT) {
  // npm's own process is not the one to kill, so the start script notes its id.
  const notePid = `import { writeFileSync } from 'node:fs'
    if (process.argv[1]?.endsWith('start.ts')) writeFileSync(${JSON.stringify(PID_FILE)}, String(process.pid))`
  const run = npmStart({ PORT, NODE_OPTIONS: preload(notePid) })
  await expect.poll(() => run.output, { timeout: 180_000 }).toContain('Mail inbox')
  expect(run.output).toMatch(/WhatsApp +a local stand-in at http/)
  const [, email, password] = /Sign in +(\S+) \/ (\S+)/.exec(run.output)
  return Object.assign(run, { owner: { email, password } })
}

const isListening = (port) => {
  const socket = connect(port, '127.0.0.1')
  return once(socket, 'connect').then(
    () => !!socket.destroy(),
    () => false,
  )
}

test('npm start serves a site on which a patient books, and staff see it after a kill and a restart', async ({
  page,
  browser,
}) => {
  test.setTimeout(400_000)
  const port = await freePort()
  const url = `http://localhost:${port}`
  await startTrial(port)
  const { date } = (await trpcClient(url).availability.window.query()).days.findLast(
    ({ closed }) => !closed,
  )

  await book(page, { date, name: 'First Real Patient' }, `${url}/booking`)
  await page.reload()
  await expect(page.getByRole('heading', { name: CONFIRMED })).toBeVisible()

  const next = await browser.newPage()
  await openForm(next, `${url}/booking`)
  await next.getByLabel('Date', { exact: true }).fill(date)
  await expect(timeChoice(next, '12:00 PM')).toBeEnabled()
  await expect(timeChoice(next, '11:00 AM')).toBeDisabled()

  process.kill(Number(readFileSync(PID_FILE, 'utf8')), 'SIGKILL')

  const second = await startTrial(port)
  await page.reload()
  await expect(page.getByRole('heading', { name: CONFIRMED })).toBeVisible()
  await next.setViewportSize(DESKTOP)
  await signInThroughForm(next, second.owner, url)
  await next.goto(`${url}/admin/collections/appointments`)
  await expect(next.getByRole('row', { name: 'First Real Patient' })).toContainText(
    /11:00 AM.*confirmed/i,
  )
  await next.goto(`${url}/admin/collections/abandoned-payments`)
  await expect(next.getByRole('row', { name: 'Sample Patient' })).toHaveCount(1)
  await page.goto(`${url}/blog/page/2`)
  await expect(page.getByRole('article')).toHaveCount(3)

  const guess = () => restClient(url).post('users/login', { ...second.owner, password: 'a-guess' })
  await Promise.all(Array.from({ length: 20 }, guess))
  expect((await guess()).status).toBe(429)
  await next.context().clearCookies({ name: /^tadbeer-known/ })
  const { output } = await npmRun('recover-owner', { DATA_DIR }, second.owner.email)
  await next.goto(`${url}/admin`)
  await expect(next).toHaveURL(/login/)
  await signInThroughForm(
    next,
    { ...second.owner, password: /New password: (\S+)/.exec(output)[1] },
    url,
  )

  const { mongoPort } = JSON.parse(readFileSync(path.join(DATA_DIR, 'trial.json'), 'utf8'))
  const mongo = await MongoClient.connect(`mongodb://127.0.0.1:${mongoPort}/?directConnection=true`)
  const mongod = Number((await mongo.db().admin().serverStatus()).pid)
  await mongo.close()
  process.kill(mongod, 'SIGSTOP')
  try {
    await next.goto(`${url}/admin`, { timeout: 20_000 })
    await expect(next.getByRole('button', { name: 'Try again' })).toBeVisible()
  } finally {
    process.kill(mongod, 'SIGCONT')
  }

  const secret = '0123456789abcdef0123456789abcdef'
  const asPublic = npmStart({
    PORT: await freePort(),
    SITE_URL: 'https://clinic.example',
    DATABASE_URL: `mongodb://127.0.0.1:${mongoPort}/tadbeer?replicaSet=tadbeer`,
    ...{
      PAYLOAD_SECRET: secret,
      NEXTAUTH_SECRET: secret,
      RAZORPAY_KEY_SECRET: secret,
      RAZORPAY_WEBHOOK_SECRET: secret,
    },
    RAZORPAY_KEY_ID: 'rzp_test_example',
    RAZORPAY_API_URL: /stand-in at (\S+):\s/.exec(second.output)[1],
    SMTP_URL: 'smtp://127.0.0.1:1',
  })
  expect((await asPublic.closed)[0]).toBe(1)
  expect(asPublic.output).toContain('DATABASE_URL is a local trial’s database')

  const standIns = [...second.output.matchAll(/127\.0\.0\.1:(\d+)/g)].map(([, found]) => found)
  await second.stop()
  expect(await Promise.all([port, mongoPort, ...standIns].map(isListening))).not.toContain(true)
})

for (const [settings, message] of [
  [{ SITE_URL: 'https://clinic.example' }, 'RAZORPAY_KEY_ID is missing'],
  [{ RAZORPAY_KEY_ID: 'rzp_live_example' }, 'RAZORPAY_KEY_ID is a live key'],
]) {
  test(`npm start stops and says: ${message}`, async () => {
    const run = npmStart(settings)
    expect((await run.closed)[0]).toBe(1)
    expect(run.output).toContain(message)
  })
}
