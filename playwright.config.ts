import { defineConfig } from 'playwright/test'

const LONGEST = /(faults|npm-start|upgrade)\.spec/
const isBenchmark = process.env.TEST_FOLDER === 'bench'

/** A page lives for seconds, too short to repay an emulated GPU or V8's optimising compilers. */
const FRUGAL = [
  '--disable-gpu',
  '--disable-software-rasterizer',
  '--js-flags=--max-optimized-bytecode-size=0 --no-maglev --single-threaded-gc --min-semi-space-size=32',
]

export default defineConfig({
  testDir: `tests/${process.env.TEST_FOLDER ?? 'e2e'}`,
  tsconfig: './tsconfig.json',
  // The third keeps two cores busy while a test waits. A benchmark needs the machine to itself.
  workers: isBenchmark ? 1 : 3,
  // In this order, so that no long test is left to run alone at the end.
  projects: [
    { name: 'first', testMatch: LONGEST },
    { name: 'site', testIgnore: LONGEST },
  ],
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  forbidOnly: !!process.env.CI,
  use: {
    viewport: { width: 360, height: 740 },
    // The browser does not share the clinic's day.
    timezoneId: 'America/Los_Angeles',
    contextOptions: { reducedMotion: 'reduce' },
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: process.env.CHROMIUM_PATH,
      args: [
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-quic',
        // Nothing leaves this machine.
        '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
        ...(isBenchmark ? [] : FRUGAL),
      ],
    },
  },
})
