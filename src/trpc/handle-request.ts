import { fetchRequestHandler } from '@trpc/server/adapters/fetch'
import { TRPC_ERROR_CODES_BY_KEY } from '@trpc/server/rpc'
import superjson from 'superjson'
import { UNAVAILABLE } from '@/domain/errors'
import { watchDatabase } from '@/server/db/watch-database'
import type { Deps } from '@/server/deps'
import { hasForeignOrigin, wrongOrigin } from '@/server/http/foreign-origin'
import { BODY_TOO_LARGE, withSmallBody } from '@/server/http/small-body'
import { createContext } from './init'
import { appRouter } from './router'

const MAX_BATCH = 10

/** A refusal made before tRPC runs, in the form that its clients read. */
function refuse(code: keyof typeof TRPC_ERROR_CODES_BY_KEY, httpStatus: number, message: string) {
  const error = superjson.serialize({
    message,
    code: TRPC_ERROR_CODES_BY_KEY[code],
    data: { code, httpStatus },
  })
  return Response.json({ error }, { status: httpStatus })
}

export async function handleTrpcRequest(deps: Deps, request: Request) {
  if (request.headers.has('cookie') && hasForeignOrigin(deps.settings, request))
    return refuse('FORBIDDEN', 403, wrongOrigin(deps.settings))
  const req = await withSmallBody(request)
  if (!req) return refuse('PAYLOAD_TOO_LARGE', 413, BODY_TOO_LARGE)

  const answer = () =>
    fetchRequestHandler({
      endpoint: '/api/trpc',
      req,
      router: appRouter,
      maxBatchSize: MAX_BATCH,
      // The site sends queries by POST, which keeps tokens out of addresses and logs.
      allowMethodOverride: true,
      createContext: ({ resHeaders }) => createContext(deps, req.headers, resHeaders),
      responseMeta: () => ({ headers: new Headers({ 'Cache-Control': 'no-store' }) }),
    })
  return watchDatabase(deps.db, answer, () => refuse('SERVICE_UNAVAILABLE', 503, UNAVAILABLE))
}
