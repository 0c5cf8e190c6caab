import { rm } from 'node:fs/promises'
import { gzipSync } from 'node:zlib'
import axe from 'axe-core'
import { MongoClient } from 'mongodb'
import { test as base, expect } from 'playwright/test'
import { startNextServer } from '@scripts/local/next-server'
import { stop } from '@scripts/local/run'
import { mendCollections } from './break-collection'
import { bookingForm, newAddress, signIn, trpcClient } from './clients'
import { freePort } from './free-port'
import { snapshot } from './snapshot'
import { OWNER, startThirdParties } from './third-parties'

export { expect }
export const DESKTOP = { width: 1280, height: 800 }

/** The production build, with a database, gateway and mail server of its own. */
export async function openSite(settings = {}) {
  const port = await freePort()
  const url = `http://localhost:${port}`
  const parties = await startThirdParties(url)
  const log = []
  const env = {
    ...process.env,
    ...parties.env,
    SWEEP_SECONDS: '3',
    ...settings,
  }
  const server = await startNextServer({ env, port, onOutput: (text) => log.push(text) }).catch(
    (error) => {
      throw new Error(`${error.message}\n${log.join('')}`)
    },
  )
  const mongo = await MongoClient.connect(env.DATABASE_URL)
  let daysUsed = 2

  return {
    ...parties,
    ...{ url, env, server, log },
    db: mongo.db(),
    staff: await signIn(url),
    all: (collection, filter = {}) => mongo.db().collection(collection).find(filter).toArray(),
    /** A free day that no other test has been given. */
    async freeDay() {
      const { days } = await trpcClient(url).availability.window.query()
      return days.filter(({ closed }) => !closed)[daysUsed++].date
    },
    async bookOnline(details) {
      const [api, { gateway }] = [trpcClient(url), parties]
      const { orderId } = await api.booking.start.mutate(bookingForm(details))
      return api.booking.confirm.mutate(gateway.signed(gateway.books.attempt(orderId, 'captured')))
    },
    reset() {
      parties.reset()
      daysUsed = 2
    },
    async close() {
      await stop(server)
      await Promise.all([parties.stop(), mongo.close()])
    },
  }
}

/** Gives a function that makes the site a new clinic again, at a small part of the cost of a start. */
async function renewerOf({ db, staff, env, reset }) {
  const restore = await snapshot(db)
  return async () => {
    await mendCollections(db)
    await restore()
    // A save empties the server's caches, and leaves rows of its own.
    expect((await staff.post('globals/clinic', {})).status).toBe(200)
    await restore()
    await rm(env.DATA_DIR, { recursive: true, force: true })
    reset()
  }
}

const isOutside = ({ hostname }) => !['', 'localhost', '127.0.0.1'].includes(hostname)

/** Until the site's scripts run, its buttons do nothing and the bands out of sight have guessed heights. */
const whenHydrated = (page) => page.locator('.first-screen-first').waitFor({ state: 'detached' })

/** The admin has no such mark, and a press on the diary is lost until React has taken it over. */
const whenDiaryHydrated = (page) =>
  page.waitForFunction(() =>
    [...document.querySelectorAll('.diary')].every((diary) =>
      Object.keys(diary).some((key) => key.startsWith('__reactFiber')),
    ),
  )

/** The load event, which Playwright waits for, can come before React has run. */
function awaitHydrationOnLoad(page) {
  for (const method of ['goto', 'reload']) {
    const load = page[method].bind(page)
    page[method] = async (...args) => {
      const response = await load(...args)
      await whenHydrated(page)
      if (page.url().includes('/admin') && !args.at(-1)?.waitUntil) await whenDiaryHydrated(page)
      return response
    }
  }
}

const isBenchmark = process.env.TEST_FOLDER === 'bench'

/** Next would gzip the admin's megabytes of script again for each test. A benchmark counts that. */
const ENCODING = isBenchmark ? {} : { 'Accept-Encoding': 'identity' }

export const test = base.extend({
  site: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
    async ({}, provide) => {
      const site = await openSite()
      await provide({ ...site, renew: await renewerOf(site) })
      await site.close()
    },
    // A benchmark must not inherit another's rows, or its server's grown heap.
    { scope: isBenchmark ? 'test' : 'worker', timeout: 120_000 },
  ],
  baseURL: ({ site }, provide) => provide(site.url),
  context: ({ context, javaScriptEnabled }, provide) =>
    provide(javaScriptEnabled ? context.on('page', awaitHydrationOnLoad) : context),
  extraHTTPHeaders: async ({ site }, provide) => {
    site.gateway.faults.length = 0
    site.gateway.webhooks.holding = false
    await provide({ 'X-Forwarded-For': newAddress(), ...ENCODING })
  },

  /** What the browser asked of other hosts. It can look none of them up. */
  outsideRequests: async ({ context }, provide) => {
    const requests = []
    context.on('request', (request) => {
      if (isOutside(new URL(request.url()))) requests.push(request.url())
    })
    await provide(requests)
  },

  /** A console error fails the test, unless the test has pushed a pattern for it. */
  expectedErrors: [
    async ({ context }, provide) => {
      const [errors, expected] = [[], []]
      context.on(
        'console',
        (message) =>
          message.type() === 'error' &&
          errors.push(`${message.text()} (${message.location().url})`),
      )
      context.on('weberror', (error) => errors.push(error.error().message))
      await provide(expected)
      expect(errors.filter((text) => !expected.some((pattern) => pattern.test(text)))).toEqual([])
    },
    { auto: true },
  ],
})

/** Each file that uses `site` calls it, since which files a worker has run before varies from run to run. */
export const useNewClinic = () => test.beforeAll(({ site }) => site.renew())

/** Answers other hosts with nothing. Not the default: a route turns the browser's cache off. */
export const answerOutsideRequests = (page) =>
  page.context().route(isOutside, (route) => route.fulfill({ body: '' }))

/** `within` is for an admin record's page, where Payload's own tabs fail a rule. */
export async function expectAccessible(page, within = 'html') {
  await whenHydrated(page)
  // Axe's Playwright wrapper opens a second tab for each check, which doubles the time.
  for (const frame of page.frames())
    if (await frame.evaluate(() => !window.axe)) await frame.evaluate(axe.source)
  const violations = await page.evaluate(async (context) => {
    const results = await window.axe.run(context, {
      runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
      // Describing every element that passed takes a large part of the time.
      resultTypes: ['violations'],
    })
    return results.violations
  }, within)
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`),
    page.url(),
  ).toEqual([])
  await expectNoSidewaysScroll(page)
}

export async function expectNoSidewaysScroll(page) {
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
    `sideways scroll on ${page.url()}`,
  ).toBeLessThanOrEqual(0)
}

/** With SHOTS naming a folder, keeps a picture of the page for a person to look at. */
export async function shoot(page, name, fullPage = true) {
  if (!process.env.SHOTS) return
  if (fullPage) {
    await page.evaluate(async () => {
      scrollTo(0, 0)
      await Promise.allSettled(
        [...document.images].map((image) => Object.assign(image, { loading: 'eager' }).decode()),
      )
    })
  }
  await page.screenshot({ path: `${process.env.SHOTS}/${name}.png`, fullPage })
}

/** Gives the browser a staff session and opens nothing: an admin page costs as much as a short test. */
export async function signInBrowser(page, { email, password } = OWNER, url = '') {
  const signedIn = await page.request.post(`${url}/api/users/login`, { data: { email, password } })
  await expect(signedIn).toBeOK()
}

/** Opens the admin's first screen. */
export async function signInToAdmin(page, account = OWNER, url = '') {
  await signInBrowser(page, account, url)
  await page.goto(`${url}/admin`)
}

export async function signInThroughForm(page, { email, password } = OWNER, url = '') {
  await page.goto(`${url}/admin`)
  await page.locator('form[data-form-ready=true]').waitFor()
  await page.getByLabel('Email').fill(email)
  await page.getByLabel('Password').fill(password)
  await page.getByRole('button', { name: 'Login' }).click()
  await page.waitForURL((address) => !address.pathname.includes('login'))
}

export const expectToast = (page, words) =>
  expect(page.locator('[data-sonner-toast]', { hasText: words }).first()).toBeVisible()

/** The gzipped size of the scripts that a page's HTML loads in a modern browser. */
export async function scriptKilobytes(request, html) {
  const scripts = new Set(
    [...html.matchAll(/<script src="([^"]+)"(?![^>]*noModule)/g)].map(([, src]) => src),
  )
  const sizes = await Promise.all(
    [...scripts].map(async (src) => gzipSync(await (await request.get(src)).body()).length),
  )
  return sizes.reduce((sum, size) => sum + size) / 1024
}
