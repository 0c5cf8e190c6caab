// `npm test` runs Vitest and tests/e2e. `npm test -- <suite> …` runs one suite with those arguments.
import { existsSync, mkdtempSync, statfsSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import getPort from 'get-port'
import { findChromium } from './local/chromium'
import { runCommand } from './local/lifetime'
import { startMongoDb } from './local/mongodb'
import { buildIfChanged } from './local/next-server'
import { run, step } from './local/run'

const [only, ...args] = process.argv.slice(2)

/** In memory where there is room: on a disk, each commit and each new index waits for an fsync. */
function scratchParent() {
  const memory = '/dev/shm'
  const { bavail, bsize } = existsSync(memory) ? statfsSync(memory) : { bavail: 0, bsize: 0 }
  return bavail * bsize > 6 * 2 ** 30 ? memory : tmpdir()
}

const preload = (file: string) => `--require ${JSON.stringify(path.resolve('tests', file))}`

// More memory for less processor time. The benchmark measures the server as it is deployed.
if (only !== 'bench')
  process.env.NODE_OPTIONS ??= `--max-semi-space-size=64 ${preload('support/frugal-node.cjs')}`

// An interrupted run is no pass.
process.exitCode = 1

await runCommand(async (onStop) => {
  if (only && !['vitest', 'e2e', 'long', 'faults', 'bench'].includes(only))
    throw new Error('Usage: npm test [-- vitest|e2e|long|faults|bench [arguments]]')
  const scratch = mkdtempSync(path.join(scratchParent(), 'tadbeer-test-'))
  onStop(() => rm(scratch, { recursive: true, force: true }))

  step('Starting MongoDB')
  const mongo = await startMongoDb(
    path.join(scratch, 'mongodb'),
    await getPort({ host: '127.0.0.1' }),
  )
  onStop(mongo.stop)
  const env = { ...process.env, TEST_MONGODB_URL: mongo.url('tests'), TEST_SCRATCH: scratch }

  const runVitest = () => {
    step('Unit and integration tests')
    return run(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', ...args], { env })
  }
  // The shell runs the tests in a fifth less time. Lighthouse should measure the whole browser.
  const browser = only === 'bench' ? 'chromium' : 'chromium-headless-shell'
  const [CHROMIUM_PATH] = await Promise.all([
    only === 'vitest' || only === 'faults' ? undefined : findChromium(browser),
    (!only || only === 'vitest') && runVitest(),
    only !== 'vitest' && buildIfChanged({ inBackground: !only }),
  ])
  if (only !== 'vitest') {
    step('Tests of the production build')
    const clock = only === 'faults' && {
      NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} ${preload('faults/clinic-morning.cjs')}`,
    }
    await run(process.execPath, ['node_modules/playwright/cli.js', 'test', ...args], {
      env: { ...env, ...clock, CHROMIUM_PATH, TEST_FOLDER: only },
    })
  }
})
