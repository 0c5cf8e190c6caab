import { once } from 'node:events'
import { createServer } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'

export async function isPortFree(port: number, host = '127.0.0.1') {
  const probe = createServer().listen(port, host)
  return once(probe, 'listening').then(
    () => once(probe.close(), 'close').then(() => true),
    () => false,
  )
}

/** Waits a little, since the servers of a start that was killed take 2 seconds to end. */
export async function requireFreePort(port: number, host: string, advice: string) {
  const giveUpAt = Date.now() + 3000
  while (!(await isPortFree(port, host))) {
    if (Date.now() > giveUpAt) throw new Error(`Port ${port} is in use. ${advice}`)
    await sleep(200)
  }
}
