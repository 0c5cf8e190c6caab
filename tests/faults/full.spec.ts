import { test } from 'playwright/test'
import { runWithFaults } from './run'

const bookings = Number(process.env.BOOKINGS ?? 10_000)
const seed = process.env.SEED ?? '1'

test(`${bookings} paid bookings under faults, seed ${seed}`, async () => {
  test.setTimeout(10 * 60_000 + bookings * 1000)
  console.table(await runWithFaults({ bookings, seed }))
})
