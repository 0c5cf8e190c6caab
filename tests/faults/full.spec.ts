import { test } from 'playwright/test'
import { runWithFaults } from './run'

const bookings = Number(process.env.BOOKINGS ?? 1000)
const seed = process.env.SEED ?? '1'

test(`${bookings} paid bookings under faults, seed ${seed}`, async () => {
  test.setTimeout(25 * 60_000)
  console.table(await runWithFaults({ bookings, seed }))
})
