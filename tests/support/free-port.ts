import getPort, { portNumbers } from 'get-port'

const PORTS_A_WORKER = 100
const worker = Number(process.env.VITEST_POOL_ID ?? process.env.TEST_PARALLEL_INDEX ?? 0)
// Two runs on one machine have different databases, and so nearly always different stretches.
const run = Number(/:(\d+)\//.exec(process.env.TEST_MONGODB_URL ?? '')?.[1] ?? 0) % 67
// Above 10080, the highest port that browsers refuse.
const first = 11_000 + (run * 3 + worker) * PORTS_A_WORKER
let next = first

async function findNext() {
  const port = await getPort({
    host: '127.0.0.1',
    port: portNumbers(next, first + PORTS_A_WORKER - 1),
  })
  next = port + 1 < first + PORTS_A_WORKER - 1 ? port + 1 : first
  return port
}

// In turn, since two searches at once find the same port.
let latest = Promise.resolve(0)

/**
 * A port that stays free while its server starts or restarts: below the range that the system gives
 * to connections, and in a stretch that no other worker uses.
 */
export const freePort = () => (latest = latest.then(findNext))
