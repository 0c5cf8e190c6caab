import { mkdirSync, symlinkSync, writeFileSync, existsSync } from 'node:fs'
import { expect } from 'playwright/test'
import { launch, run, stop } from '@scripts/local/run'
import { freePort } from '../support/free-port'

const NEXT = 'node_modules/next/dist/bin/next'
// Outside the project, or Next would take the project's instrumentation along.
const BARE = `${process.env.TEST_SCRATCH}/bare-next`
const env = { ...process.env, NEXT_TELEMETRY_DISABLED: '1' }

async function build() {
  mkdirSync(`${BARE}/app`, { recursive: true })
  symlinkSync(`${process.cwd()}/node_modules`, `${BARE}/node_modules`)
  writeFileSync(`${BARE}/next.config.mjs`, "export default { turbopack: { root: '/' } }")
  writeFileSync(
    `${BARE}/app/layout.js`,
    'export default ({ children }) => <html lang="en"><body>{children}</body></html>',
  )
  writeFileSync(`${BARE}/app/page.js`, 'export default () => <h1>A bare page</h1>')
  await run(process.execPath, [NEXT, 'build', BARE], { env, quiet: true })
}

/** The baseline: one cached heading, on the same Next. */
export async function startBarePage() {
  if (!existsSync(BARE)) await build()
  const port = await freePort()
  const args = [NEXT, 'start', BARE, '-p', String(port), '-H', '127.0.0.1']
  const server = launch(process.execPath, args, { env, stdio: 'ignore' })
  const url = `http://127.0.0.1:${port}/`
  await expect.poll(async () => (await fetch(url).catch(() => null))?.ok).toBe(true)
  return { url, stop: () => stop(server) }
}
