import { once } from 'node:events'
import { startNextServer } from '@scripts/local/next-server'
import { stop } from '@scripts/local/run'
import { breakCollection } from '../support/break-collection'
import {
  answerOutsideRequests,
  expect,
  openSite,
  shoot,
  signInBrowser,
  test,
  useNewClinic,
} from '../support/browser'
import { startBucket } from '../support/bucket'
import { bookingForm, restClient, trpcClient } from '../support/clients'
import { freePort } from '../support/free-port'
import { preload } from '../support/npm'
import { pictureUpload } from '../support/picture'
import { publishable } from '../support/posts'

useNewClinic()

/** Moves the clock of Next's page cache a minute on, so that the test need not wait for one. */
const MINUTE_ON_SIGNAL = preload(`process.on('SIGUSR2', () =>
  Object.defineProperty(performance, 'timeOrigin', { value: performance.timeOrigin + 60_000 }))`)

test('two instances share their uploads, and a change on one reaches the other', async () => {
  const bucket = await startBucket()
  const site = await openSite(bucket.settings)
  const port = await freePort()
  const env = {
    ...site.env,
    DATA_DIR: `${site.env.DATA_DIR}-other`,
    NODE_OPTIONS: MINUTE_ON_SIGNAL,
  }
  const second = await startNextServer({ env, port, onOutput: () => undefined })
  const other = `http://localhost:${port}`
  const home = async () => (await fetch(other)).text()
  try {
    expect(await home()).not.toContain('Renamed Clinic')
    const picture = (await site.staff.post('media', await pictureUpload('green.png'))).body.doc
    const post = publishable('A shared post', { featuredUpload: picture.id })
    const { id } = (await site.staff.post('posts', post)).body.doc
    await site.staff.post('globals/clinic', { name: 'Renamed Clinic' })
    const date = await site.freeDay()
    await site.staff.post('special-days', { date, closed: true })

    await expect
      .poll(() => trpcClient(other).availability.day.query({ date }))
      .toMatchObject({ slots: [] })
    expect(await restClient(other).download('media/file/green.webp')).toEqual(
      bucket.objects.get('green.webp').bytes,
    )
    second.kill('SIGUSR2')
    await expect
      .poll(home, { timeout: 15_000 })
      .toMatch(/Renamed Clinic[^]*green-960[^]*A shared post/)
    await site.staff.delete(`posts/${id}`)
    await site.staff.delete(`media/${picture.id}`)
    expect(bucket.objects.size).toBe(0)
  } finally {
    await Promise.all([stop(second), site.close()])
    bucket.stop()
  }
})

test('the log is JSON without patients in it, and a stop finishes the request and the mail in hand', async () => {
  const site = await openSite()
  const { gateway, mail, server } = site
  const api = trpcClient(site.url)
  const [date, fullName] = [await site.freeDay(), 'Private Person']
  try {
    const started = site.log.length
    await site.staff.get('appointments?where[createdAt][greater_than]=Private')
    await breakCollection(site.db, 'contact-submissions', ['createdAt'])
    await site.staff.get('contact-submissions?where[name][like]=Private')

    let accept
    mail.gate = new Promise((open) => (accept = open))
    await site.bookOnline({ date, time: '11:00', fullName })
    await expect.poll(() => mail.received.length).toBe(2)

    gateway.faults.push({ kind: 'hang' })
    const open = api.booking.start
      .mutate(bookingForm({ date, time: '12:00', fullName }))
      .catch((error) => error)
    await expect.poll(() => site.all('checkouts')).toHaveLength(2)
    const exited = once(server, 'close')
    server.kill('SIGTERM')
    await expect.poll(() => site.log.join('')).toContain('Stopping')
    expect((await open).message).toBe('Failed to create payment order. Please try again.')
    accept()
    await exited
    expect(await site.all('outbox')).toMatchObject([{ status: 'sent' }, { status: 'sent' }])

    const lines = site.log.slice(started).join('').trim().split('\n')
    expect(lines.map((line) => JSON.parse(line))).toEqual(
      expect.arrayContaining([
        expect.objectContaining({
          level: 'error',
          err: expect.objectContaining({ name: 'MongoServerError' }),
        }),
        expect.objectContaining({ level: 'warn', msg: 'An order was not created' }),
      ]),
    )
    expect(lines.join()).not.toContain('Private')
  } finally {
    await site.close()
  }
})

test('an overdue backup shows under Needs attention', async ({ page, site }) => {
  const flags = ['public', 'backup'].map((_id) => ({ _id, at: new Date('2026-01-05T02:00+05:30') }))
  await site.db.collection('marks').insertMany(flags)
  try {
    await signInBrowser(page)
    await page.goto('/admin?view=attention')
    await expect(page.getByRole('region', { name: 'The backup is overdue' })).toContainText(
      'Monday, 5 January at 02:00 AM',
    )
    await shoot(page, 'overdue-backup-360')
  } finally {
    await site.db.collection('marks').deleteMany({ _id: { $in: ['public', 'backup'] } })
  }
})

test('a page may load Razorpay and nothing unknown, and the admin not even Razorpay', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/Content Security Policy/)
  await answerOutsideRequests(page)
  const loads = (src) =>
    page.evaluate(
      (src) =>
        new Promise((done) => {
          const outcomes = { onload: () => done(true), onerror: () => done(false) }
          document.head.append(
            Object.assign(document.createElement('script'), { src, ...outcomes }),
          )
        }),
      src,
    )
  const scripts = [
    'https://checkout.razorpay.com/a.js',
    'https://cdn.razorpay.com/a.js',
    'https://other.example/a.js',
  ]
  for (const [path, allowed] of [
    ['/booking', [true, true, false]],
    ['/admin/login', [false, false, false]],
  ]) {
    await page.goto(path)
    expect(await Promise.all(scripts.map(loads)), path).toEqual(allowed)
  }
})
