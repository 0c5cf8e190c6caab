import path from 'node:path'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  resolve: {
    alias: {
      '@payload-config': path.resolve('payload.config.ts'),
      '@collections': path.resolve('collections'),
      '@migrations': path.resolve('migrations/index.ts'),
      '@scripts': path.resolve('scripts'),
      '@': path.resolve('src'),
    },
  },
  test: {
    include: ['tests/{unit,integration}/**/*.test.ts'],
    // Far from the clinic's zone, and with daylight saving.
    env: { TZ: 'America/Los_Angeles' },
    maxWorkers: 2,
    // Loading Payload anew for each file takes longer than most files' tests.
    isolate: false,
    setupFiles: ['tests/support/fresh-start.ts'],
    restoreMocks: true,
    testTimeout: 240_000,
    hookTimeout: 120_000,
  },
})
