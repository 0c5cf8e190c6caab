import { createTRPCClient, httpLink, isTRPCClientError } from '@trpc/client'
import type { inferRouterOutputs } from '@trpc/server'
import superjson from 'superjson'
import type { AppRouter } from './router'

export type Outputs = inferRouterOutputs<AppRouter>

const GIVE_UP_AFTER_MS = 20_000

export const api = createTRPCClient<AppRouter>({
  links: [
    httpLink({
      url: '/api/trpc',
      transformer: superjson,
      methodOverride: 'POST',
      // A call made as the tab closes, such as freeing a seat, still goes out.
      fetch: (url, init) =>
        fetch(url, { ...init, keepalive: true, signal: AbortSignal.timeout(GIVE_UP_AFTER_MS) }),
    }),
  ],
})

/** The server's own answer to a failed call; null if the call never got one. */
export function refusalOf(error: unknown) {
  return isTRPCClientError<AppRouter>(error) && error.data
    ? { ...error.data, message: error.message }
    : null
}
