// The site beside a bare Next.js page, each behind the shipped Caddyfile. They take turns, so that a
// slow spell of the machine falls on both.
import { writeFileSync } from 'node:fs'
import lighthouse from 'lighthouse'
import { chromium } from 'playwright'
import { SITE_PAGES } from '@/content/site-pages'
import { expect, openSite, scriptKilobytes, test } from '../support/browser'
import { freePort } from '../support/free-port'
import { startBarePage } from './bare-page'
import { behindCaddy, ENCODINGS } from './behind-caddy'
import { addPosts, POST } from './busy-clinic'
import { median } from './median'
import { requestsASecond } from './requests-a-second'

const RUNS = Number(process.env.RUNS ?? 3)
const PATHS = process.env.PAGES?.split(',') ?? ['/', '/service/wet-cupping', POST, '/booking']
// A run with throttling applied is slow, so it takes only the longest page and the one with most script.
const HEAVIEST = process.env.PAGES ? PATHS : ['/', '/booking']
const PRIVATE_PAGES = ['/booking/manage', '/booking/success', '/account/sign-in']
const rounded = (value, digits = 0) => Number(value.toFixed(digits))

let app, bareApp, site, bare

test.describe.configure({ timeout: 1_200_000 })

test.beforeAll(async () => {
  test.setTimeout(600_000)
  ;[app, bareApp] = await Promise.all([openSite({ SWEEP_SECONDS: '30' }), startBarePage()])
  await addPosts(app, 12)
  site = await behindCaddy(app.url)
  bare = await behindCaddy(bareApp.url)
})

test.afterAll(() => Promise.all([site?.stop(), bare?.stop(), app?.close(), bareApp?.stop()]))

test('bytes: HTML on the wire, and gzipped script', async ({ playwright }) => {
  async function weigh(server, appUrl, path) {
    const request = await playwright.request.newContext({ baseURL: appUrl })
    const html = await (await request.get(path)).text()
    const { kilobytes, encoding } = await server.onTheWire(path)
    return {
      'HTML, KB': rounded(kilobytes, 1),
      encoding,
      'with gzip only': rounded((await server.onTheWire(path, 'gzip')).kilobytes, 1),
      'script, KB': rounded(await scriptKilobytes(request, html), 1),
    }
  }
  const rows = { bare: await weigh(bare, bareApp.url, '/') }
  for (const path of new Set([...PATHS, ...Object.keys(SITE_PAGES), ...PRIVATE_PAGES]))
    rows[path] = await weigh(site, app.url, path)
  console.table(rows)
})

test('throughput: a cached post, compressed', async () => {
  const options = { seconds: 2, encodings: ENCODINGS }
  const rounds = []
  // The first round warms up.
  for (let round = 0; round <= RUNS; round++) {
    const baseline = await requestsASecond(bare.url, ['/'], options)
    const post = await requestsASecond(site.url, [POST], options)
    if (round > 0) rounds.push({ baseline, post })
  }
  console.table({
    bare: { 'a second': rounded(median(rounds.map(({ baseline }) => baseline))) },
    [POST]: {
      'a second': rounded(median(rounds.map(({ post }) => post))),
      'of bare': rounded(median(rounds.map(({ baseline, post }) => post / baseline)), 2),
    },
  })
})

function summarise(reports) {
  const metric = (name) => median(reports.map(({ audits }) => audits[name].numericValue))
  const others = Object.values(reports[0].categories).filter(({ id }) => id !== 'performance')
  return {
    score: rounded(median(reports.map(({ categories }) => categories.performance.score * 100))),
    fcp: rounded(metric('first-contentful-paint')),
    lcp: rounded(metric('largest-contentful-paint')),
    tbt: rounded(metric('total-blocking-time')),
    cls: rounded(metric('cumulative-layout-shift'), 3),
    requests: reports[0].audits['network-requests'].details.items.length,
    ...Object.fromEntries(others.map(({ id, score }) => [id, rounded(score * 100)])),
  }
}

// The other audits of speed only give advice, and take longer than the page's load.
const METRICS = [
  ...['first-contentful-paint', 'largest-contentful-paint', 'speed-index'],
  ...['total-blocking-time', 'cumulative-layout-shift', 'network-requests'],
]

// 'simulate' estimates a slow phone from a fast load; 'devtools' really slows the browser down.
for (const throttlingMethod of ['simulate', 'devtools']) {
  test(`Lighthouse, mobile, ${throttlingMethod}`, async ({ launchOptions }) => {
    const port = await freePort()
    const browser = await chromium.launch({
      ...launchOptions,
      // The certificates are from Caddy's local authority.
      args: [
        ...launchOptions.args,
        `--remote-debugging-port=${port}`,
        '--ignore-certificate-errors',
      ],
    })
    const paths = throttlingMethod === 'simulate' ? PATHS : HEAVIEST
    const pages = [['bare', bare, '/'], ...paths.map((path) => [path, site, path])]
    const reports = new Map(pages.map(([name]) => [name, []]))
    try {
      for (let run = 0; run < RUNS; run++) {
        for (const [name, server, path] of pages) {
          await server.onTheWire(path)
          const everyCategory = throttlingMethod === 'simulate' && run === 0 && server === site
          const { lhr, artifacts } = await lighthouse(server.url + path, {
            ...{ port, throttlingMethod, logLevel: 'error', disableFullPageScreenshot: true },
            onlyAudits: everyCategory ? null : METRICS,
          })
          expect(lhr.runtimeError).toBeUndefined()
          reports.get(name).push(lhr)
          if (process.env.TRACES) {
            const file = `${throttlingMethod}-${name.replaceAll('/', '_')}-${run}.json`
            writeFileSync(`${process.env.TRACES}/${file}`, JSON.stringify(artifacts.Trace))
          }
        }
      }
    } finally {
      await browser.close()
    }
    const baseline = summarise(reports.get('bare'))
    const compared = (row) =>
      throttlingMethod === 'simulate'
        ? { 'points under bare': baseline.score - row.score, ...row }
        : { 'tbt over bare': rounded(row.tbt / baseline.tbt, 1), ...row }
    console.table(
      Object.fromEntries([...reports].map(([name, each]) => [name, compared(summarise(each))])),
    )
  })
}
