import { once } from 'node:events'
import { createServer } from 'node:net'

export async function isPortFree(port: number, host = '127.0.0.1') {
  const probe = createServer().listen(port, host)
  return once(probe, 'listening').then(
    () => once(probe.close(), 'close').then(() => true),
    () => false,
  )
}

export async function requireFreePort(port: number, host: string, advice: string) {
  if (!(await isPortFree(port, host))) throw new Error(`Port ${port} is in use. ${advice}`)
}
