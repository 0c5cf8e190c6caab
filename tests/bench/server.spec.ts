import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { expect, openSite, test } from '../support/browser'
import { addHistory, addPosts, fillWindow } from './busy-clinic'
import { median } from './median'
import { CONNECTIONS, requestsASecond } from './requests-a-second'

const ROUNDS = 5
const RUNS = 7
// Nine runs of them fit into the window's free hours.
const BOOKINGS = 100

let booked = 0

/** From Pay to confirmed, while the mail that follows is being sent. */
async function bookingsASecond(site, slots) {
  let begun = 0
  const began = performance.now()
  await Promise.all(
    Array.from({ length: CONNECTIONS }, async () => {
      while (begun < BOOKINGS) {
        // A prime above any window's length, so that every slot has its turn.
        const slot = slots[(booked++ * 7919) % slots.length]
        begun++
        const { status } = await site.bookOnline({
          ...slot,
          fullName: `Patient ${booked}`,
          phone: String(9845000000 + booked),
        })
        // Playwright's `expect` reports each call as a step, on the cores that are being measured.
        assert.equal(status, 'confirmed')
      }
    }),
  )
  const rate = BOOKINGS / ((performance.now() - began) / 1000)
  await expect
    .poll(() => site.all('outbox', { status: 'waiting' }), { timeout: 300_000 })
    .toEqual([])
  return rate
}

test('throughput and memory, with 100,000 appointments, six practitioners 80% booked and 5,000 posts', async () => {
  test.setTimeout(1_800_000)
  const site = await openSite({ SWEEP_SECONDS: '30' })
  const megabytes = () =>
    Math.round(Number(execFileSync('ps', ['-o', 'rss=', '-p', String(site.server.pid)])) / 1024)
  try {
    site.mail.discards = true
    await addPosts(site, 5000)
    const slots = await fillWindow(site)
    await addHistory(site, 0, 100_000)
    site.gateway.webhooks.holding = true
    // A run is short, so its rate depends on where the mail's 3-second timer falls. The first warms up.
    const runs = []
    for (let run = 0; run <= RUNS; run++) runs.push(await bookingsASecond(site, slots))
    const bookingRates = runs.slice(1)
    site.gateway.webhooks.holding = false
    const withWebhooks = await bookingsASecond(site, slots)

    const call = (name, json?) =>
      `/api/trpc/${name}${json ? `?input=${encodeURIComponent(JSON.stringify({ json }))}` : ''}`
    const dates = [...new Set(slots.map(({ date }) => date))]
    const loads = {
      'health.ping': [site.url, [call('health.ping')]],
      'availability.day': [site.url, dates.map((date) => call('availability.day', { date }))],
      'availability.window': [site.url, [call('availability.window')]],
    }
    // Turn about, so that a slow spell of the machine falls on the baseline too. The first round warms up.
    const rounds = []
    for (let round = 0; round <= ROUNDS; round++) {
      const rates = {}
      for (const [name, load] of Object.entries(loads)) rates[name] = await requestsASecond(...load)
      if (round > 0) rounds.push({ ...rates, memory: megabytes() })
    }

    const row = (name, baseline) => ({
      'a second': Math.round(median(rounds.map((rates) => rates[name]))),
      'of baseline': median(rounds.map((rates) => rates[name] / rates[baseline])).toFixed(2),
    })
    console.table({
      ...Object.fromEntries(Object.keys(loads).map((name) => [name, row(name, 'health.ping')])),
      bookings: { 'a second': median(bookingRates).toFixed(1) },
      'the same, with webhooks': { 'a second': Math.round(withWebhooks) },
    })
    console.log(`Bookings a second in each run: ${bookingRates.map(Math.round).join(', ')}`)
    console.log(
      `Server memory after each round, MB: ${rounds.map(({ memory }) => memory).join(', ')}`,
    )
  } finally {
    await site.close()
  }
})
