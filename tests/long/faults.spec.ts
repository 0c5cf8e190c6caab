import { test } from 'playwright/test'
import { runWithFaults } from '../faults/run'

test('60 paid bookings under every kind of fault lose no seat, rupee or mail', async () => {
  test.setTimeout(480_000)
  await runWithFaults({ bookings: 60, seed: 'short', leaseSeconds: 8 })
})
