import lighthouse from 'lighthouse'
import { chromium } from 'playwright'
import { test } from '../support/browser'
import { freePort } from '../support/free-port'
import { startBarePage } from './bare-page'
import { addPosts, POST } from './busy-clinic'
import { median } from './median'

const RUNS = Number(process.env.RUNS ?? 5)
const PATHS = process.env.PAGES?.split(',') ?? ['/', '/service/wet-cupping', POST, '/booking']

function summarise(reports) {
  const metric = (name) => median(reports.map(({ audits }) => audits[name].numericValue))
  const scores = Object.keys(reports[0].categories).map((key) => [
    key,
    Math.round(median(reports.map(({ categories }) => categories[key].score * 100))),
  ])
  return {
    ...Object.fromEntries(scores),
    lcp: Math.round(metric('largest-contentful-paint')),
    tbt: Math.round(metric('total-blocking-time')),
    cls: Number(metric('cumulative-layout-shift').toFixed(3)),
  }
}

// 'simulate' estimates a slow phone from a fast load; 'devtools' really slows the browser down.
for (const throttlingMethod of ['simulate', 'devtools']) {
  test(`Lighthouse, mobile, ${throttlingMethod}, beside a bare Next.js page`, async ({
    site,
    launchOptions,
  }) => {
    test.setTimeout(2_400_000)
    if ((await site.all('posts')).length === 0) await addPosts(site, 5000)
    const bare = await startBarePage()
    const port = await freePort()
    const browser = await chromium.launch({
      ...launchOptions,
      args: [...launchOptions.args, `--remote-debugging-port=${port}`],
    })
    const pages = [['bare', bare.url], ...PATHS.map((path) => [path, site.url + path])]
    const reports = new Map(pages.map(([name]) => [name, []]))
    const onlyCategories = throttlingMethod === 'devtools' ? ['performance'] : undefined
    try {
      // Turn about, so that a slow spell of the machine falls on the bare page too.
      for (let run = 0; run < RUNS; run++) {
        for (const [name, url] of pages) {
          await fetch(url)
          const { lhr } = await lighthouse(url, {
            port,
            logLevel: 'error',
            throttlingMethod,
            onlyCategories,
          })
          reports.get(name).push(lhr)
        }
      }
    } finally {
      await Promise.all([bare.stop(), browser.close()])
    }
    console.table(Object.fromEntries([...reports].map(([name, each]) => [name, summarise(each)])))
  })
}
