import type { HttpBindings } from '@hono/node-server'
import type { MiddlewareHandler } from 'hono'

/** A way for the API to misbehave, on the calls whose 'METHOD /path' matches `on`. */
export interface Fault {
  /** 'lose-answer' does the work and then drops the connection. */
  kind: 'hang' | 'reset' | 'lose-answer' | 'html-502' | 401 | 429
  on?: RegExp
}

export const errorBody = (description: string) => ({
  error: { code: 'BAD_REQUEST_ERROR', description },
})

export function injectFaults(faults: Fault[]): MiddlewareHandler<{ Bindings: HttpBindings }> {
  return async (c, next) => {
    const kind = faults.find(({ on }) => on?.test(`${c.req.method} ${c.req.path}`) ?? true)?.kind
    const { socket } = c.env.incoming
    if (kind === 'html-502')
      return c.html('<html><body><h1>502 Bad Gateway</h1></body></html>', 502)
    if (typeof kind === 'number')
      return c.json(errorBody(kind === 401 ? 'Authentication failed' : 'Too many requests'), kind)
    if (!kind || kind === 'lose-answer') await next()
    if (!kind) return

    if (kind === 'hang') await new Promise((closed) => socket.once('close', closed))
    else socket.resetAndDestroy()
    return c.body(null)
  }
}
