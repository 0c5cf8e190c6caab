import { execFileSync, spawn } from 'node:child_process'
import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import getPort from 'get-port'
import lighthouse from 'lighthouse'
import { chromium } from 'playwright'
import { expect, test } from '../support/browser'
import { publishable } from '../support/posts'

const NEXT = 'node_modules/next/dist/bin/next'
const BARE = `${process.env.TEST_SCRATCH}/bare-next`
const RUNS = 3

async function startBarePage() {
  rmSync(BARE, { recursive: true, force: true })
  mkdirSync(`${BARE}/app`, { recursive: true })
  // Outside the project, or Next would take the project's instrumentation along.
  symlinkSync(`${process.cwd()}/node_modules`, `${BARE}/node_modules`)
  writeFileSync(`${BARE}/next.config.mjs`, "export default { turbopack: { root: '/' } }")
  writeFileSync(
    `${BARE}/app/layout.js`,
    'export default ({ children }) => <html lang="en"><body>{children}</body></html>',
  )
  writeFileSync(`${BARE}/app/page.js`, 'export default () => <h1>A bare page</h1>')
  const env = { ...process.env, NEXT_TELEMETRY_DISABLED: '1' }
  execFileSync(process.execPath, [NEXT, 'build', BARE], { env })
  const port = await getPort({ host: '127.0.0.1' })
  const server = spawn(
    process.execPath,
    [NEXT, 'start', BARE, '-p', String(port), '-H', '127.0.0.1'],
    { env },
  )
  const url = `http://localhost:${port}/`
  await expect
    .poll(() =>
      fetch(url).then(
        ({ ok }) => ok,
        () => false,
      ),
    )
    .toBe(true)
  return { url, stop: () => server.kill() }
}

test('Lighthouse, mobile, beside a bare Next.js page', async ({ site, launchOptions }) => {
  test.setTimeout(900_000)
  await site.staff.post('posts', publishable('A post'))
  const bare = await startBarePage()
  const port = await getPort({ host: '127.0.0.1' })
  const browser = await chromium.launch({
    ...launchOptions,
    args: [...launchOptions.args, `--remote-debugging-port=${port}`],
  })
  const table = {}
  try {
    const paths = (process.env.PAGES ?? '/,/service/wet-cupping,/blog/a-post,/booking').split(',')
    for (const [name, url] of [
      ['bare', bare.url],
      ...paths.map((path) => [path, site.url + path]),
    ]) {
      await fetch(url)
      const reports = []
      for (let run = 0; run < RUNS; run++)
        reports.push((await lighthouse(url, { port, logLevel: 'error' })).lhr)
      const median = (read) => reports.map(read).sort((a, b) => a - b)[Math.floor(RUNS / 2)]
      const failed = ['accessibility', 'best-practices', 'seo'].flatMap((key) =>
        reports[0].categories[key].auditRefs.filter(
          ({ id, weight }) => weight && reports[0].audits[id].score === 0,
        ),
      )
      table[name] = {
        ...Object.fromEntries(
          Object.keys(reports[0].categories).map((key) => [
            key,
            Math.round(median((report) => report.categories[key].score * 100)),
          ]),
        ),
        lcp: Math.round(median(({ audits }) => audits['largest-contentful-paint'].numericValue)),
        cls: Number(
          median(({ audits }) => audits['cumulative-layout-shift'].numericValue).toFixed(3),
        ),
        failed: failed.map(({ id }) => id).join(),
      }
    }
  } finally {
    bare.stop()
    await browser.close()
  }
  console.table(table)
})
