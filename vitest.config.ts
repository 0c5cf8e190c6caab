import path from 'node:path'
import { defineConfig } from 'vitest/config'

/** These change a clinic's settings, MongoDB or indexes for good, so each has a process of its own. */
const ALONE = 'tests/integration/**/*.alone.test.ts'

export default defineConfig({
  resolve: {
    alias: {
      '@payload-config': path.resolve('payload.config.ts'),
      '@collections': path.resolve('collections'),
      '@migrations': path.resolve('migrations/index.ts'),
      '@scripts': path.resolve('scripts'),
      '@': path.resolve('src'),
      'next/cache': path.resolve('tests/support/page-cache.ts'),
    },
  },
  test: {
    projects: [
      { extends: true, test: { name: 'alone', include: [ALONE] } },
      {
        extends: true,
        // Loading Payload and building its indexes take longer than most files' tests.
        test: {
          name: 'shared',
          include: ['tests/{unit,integration}/**/*.test.ts'],
          exclude: [ALONE],
          isolate: false,
        },
      },
    ],
    // Far from the clinic's zone, and with daylight saving.
    env: { TZ: 'America/Los_Angeles' },
    maxWorkers: 2,
    restoreMocks: true,
    testTimeout: 240_000,
    hookTimeout: 120_000,
  },
})
