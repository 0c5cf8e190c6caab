import { defineConfig } from 'playwright/test'

export default defineConfig({
  testDir: `tests/${process.env.TEST_FOLDER ?? 'e2e'}`,
  tsconfig: './tsconfig.json',
  // A benchmark needs the machine to itself.
  workers: process.env.TEST_FOLDER === 'bench' ? 1 : 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  forbidOnly: !!process.env.CI,
  use: {
    viewport: { width: 360, height: 740 },
    // The server runs in Auckland's zone, so neither side shares the clinic's day.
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
      ],
    },
  },
})
