// The server's own handlers on a real port, in the test's process so that it can set the clock.
import { once } from 'node:events'
import { rm } from 'node:fs/promises'
import { serve } from '@hono/node-server'
import { getPayload, handleEndpoints } from 'payload'
import { beforeEach } from 'vitest'
import { migrations } from '@migrations'
import { depsFor } from '@/server/deps'
import { guardRest } from '@/server/http/guard-rest'
import { handleCallback, handleWebhook } from '@/server/booking/razorpay/razorpay-routes'
import { forgetCalendar } from '@/server/schedule/recent-calendar'
import { prepareDatabase } from '@/server/startup/prepare-database'
import { JOBS } from '@/server/sweep/sweep'
import { handleWhatsAppWebhook } from '@/server/whatsapp/webhook'
import { handleTrpcRequest } from '@/trpc/handle-request'
import { bookingForm, signIn, trpcClient } from './clients'
import { freePort } from './free-port'
import { revalidatePath } from './page-cache'
import { snapshot } from './snapshot'
import { startThirdParties } from './third-parties'

/** Monday 10:00 at the clinic. */
const START = new Date('2030-01-07T10:00+05:30')
export const [TUESDAY, WEDNESDAY, FRIDAY, SUNDAY] = [
  '2030-01-08',
  '2030-01-09',
  '2030-01-11',
  '2030-01-13',
]
/** What the migrations fill on a new site. */
const SEEDED = ['services', '_services_versions', 'pages', '_pages_versions']
export const SLOT = { date: WEDNESDAY, time: '11:00' }

let workersClinic

/** The worker's one clinic, as new. It is emptied again before each test, but for its accounts. */
export async function openClinic() {
  const clinic = await (workersClinic ??= startClinic())
  await clinic.renew()
  beforeEach(clinic.reset)
  return clinic
}

async function startClinic() {
  const port = await freePort()
  const url = `http://127.0.0.1:${port}`
  const { gateway, mail, env, reset: resetParties } = await startThirdParties(url)
  Object.assign(process.env, env)
  const { default: config } = await import('@payload-config')
  const payload = await getPayload({ config })
  payload.logger.level = 'silent'

  let now = START
  const deps = Object.assign(depsFor(payload), { now: () => now })
  await prepareDatabase(deps, migrations)

  function route({ url, method, headers, body }) {
    const request = new Request(url, { method, headers, body, duplex: 'half' })
    const { pathname } = new URL(request.url)
    if (pathname.startsWith('/api/trpc/')) return handleTrpcRequest(deps, request)
    if (pathname === '/api/razorpay/webhook') return handleWebhook(deps, request)
    if (pathname === '/api/razorpay/callback') return handleCallback(deps, request)
    if (pathname === '/api/whatsapp/webhook') return handleWhatsAppWebhook(deps, request)
    return guardRest(deps, request, (checked) => handleEndpoints({ config, request: checked }))
  }
  const server = serve({ fetch: route, port, hostname: '127.0.0.1', overrideGlobalObjects: false })
  await once(server, 'listening')
  const staff = await signIn(url)
  for (const collection of await deps.db.mongo.collections())
    if (![...SEEDED, 'users'].includes(collection.collectionName)) await collection.deleteMany({})
  const asNew = await snapshot(deps.db.mongo)
  let restore = asNew
  const first = {
    deps: { ...deps },
    settings: { ...deps.settings },
  }

  async function reset() {
    now = START
    await restore({ except: ['users'] })
    forgetCalendar()
    resetParties()
    gateway.webhooks.holding = true
  }

  /** Undoes what a file keeps from test to test. */
  async function renew() {
    Object.assign(deps, first.deps, { settings: { ...first.settings } })
    restore = asNew
    await restore()
    await rm(env.DATA_DIR, { recursive: true, force: true })
    await reset()
  }

  /** One visitor with one form. */
  function patient(details = {}, address?) {
    const api = trpcClient(url, address)
    const self = {
      api,
      form: bookingForm({ ...SLOT, ...details }),
      order: null,
      press: async (changes = {}) =>
        (self.order = await api.booking.start.mutate(Object.assign(self.form, changes))),
      /** At the gateway only: the site has not been told. */
      pay: (status = 'captured', amount?) =>
        gateway.signed(gateway.books.attempt(self.order.orderId, status, amount)),
      close: (reason = 'modal_closed', extra = {}) =>
        api.booking.abandon.mutate({ ...self.form, reason, ...extra }),
      status: async () => (await api.booking.status.query({ token: self.order.token })).status,
      async book() {
        await self.press()
        await api.booking.confirm.mutate(self.pay())
        return deps.db.appointments.findOne({ token: self.order.token })
      },
    }
    return self
  }

  return {
    ...{ url, env, deps, gateway, mail, staff, patient, reset, renew, revalidatePath },
    /** Each later test of this file starts with the rows there now. Gives a function that puts them back. */
    keepRows: async () => (restore = await snapshot(deps.db.mongo)),
    setClock: (instant) => (now = new Date(instant)),
    wait: (milliseconds) => (now = new Date(now.getTime() + milliseconds)),
    all: (collection, filter = {}) => deps.db.mongo.collection(collection).find(filter).toArray(),
    isOpen: async ({ date, time } = SLOT) =>
      (await trpcClient(url).availability.day.query({ date })).slots.find(
        (slot) => slot.time === time,
      ).open,
    deliverWebhooks: () =>
      Promise.all(gateway.webhooks.held.map((webhook) => gateway.webhooks.deliver(webhook))),
    callback: (fields, query = '') =>
      fetch(`${url}/api/razorpay/callback${query}`, {
        method: 'POST',
        body: new URLSearchParams(fields),
        redirect: 'manual',
      }),
    async sweep() {
      now = new Date(now.getTime() + 1)
      await JOBS.sweepCheckouts(deps)
      await JOBS.refundUnansweredPending(deps)
      await JOBS.freeUnpaidVisits(deps)
      await JOBS.sweepRefunds(deps)
    },
    async sendMail() {
      now = new Date(now.getTime() + 1)
      await JOBS.followClosures(deps)
      await JOBS.queueReminders(deps)
      // A booking's later mail waits a pass for the earlier.
      for (let pass = 0; pass < 6; pass++) {
        await JOBS.sendWaitingMail(deps)
        if (deps.settings.WHATSAPP_TOKEN) await JOBS.sendWaitingWhatsApp(deps)
        now = new Date(now.getTime() + 1)
      }
    },
  }
}
