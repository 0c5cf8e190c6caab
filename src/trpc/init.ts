import { initTRPC, TRPCError } from '@trpc/server'
import superjson from 'superjson'
import { $ZodError } from 'zod/v4/core'
import { OUTSIDE_WINDOW } from '@/domain/booking/booking-window'
import { isRefusal, UNEXPECTED, type RefusalDetails } from '@/domain/errors'
import { refusals } from '@/domain/refusals'
import type { Deps } from '@/server/deps'
import { bookingCookie, rememberedTokens, type CookieKind } from '@/server/http/booking-cookies'
import { visitorOf } from '@/server/http/visitor'
import { logFailure } from '@/server/logging'
import { recentCalendar } from '@/server/schedule/recent-calendar'

export function createContext(deps: Deps, request: Headers, response: Headers) {
  return {
    deps,
    visitor: () => visitorOf(request, deps.settings.TRUSTED_PROXY_HOPS),
    tokens: () => rememberedTokens(request),
    remember: (kind: CookieKind, token: string | null) =>
      response.append('Set-Cookie', bookingCookie(deps.settings, kind, token)),
  }
}

function explain({ cause, code, message }: TRPCError): RefusalDetails & { message: string } {
  if (isRefusal(cause)) return { message, ...cause.details }
  const issue = code === 'BAD_REQUEST' && cause instanceof $ZodError ? cause.issues[0] : undefined
  if (issue) return { message: issue.message, field: issue.path.join('.') }
  return { message: code === 'INTERNAL_SERVER_ERROR' ? UNEXPECTED : message }
}

const t = initTRPC.context<ReturnType<typeof createContext>>().create({
  transformer: superjson,
  isDev: false,
  errorFormatter({ shape, error }) {
    const { message, ...details } = explain(error)
    return { ...shape, message, data: { ...shape.data, ...details } }
  },
})

export const { router } = t

/** A schema words a malformed date by the usual notice, since it cannot read the owner's. */
async function causeOf(deps: Deps, error: TRPCError) {
  if (isRefusal(error.cause) || explain(error).message !== OUTSIDE_WINDOW) return error.cause
  return refusals.outsideWindow((await recentCalendar(deps)).schedule.notice)
}

export const procedure = t.procedure.use(async ({ ctx, path, next }) => {
  const result = await next()
  if (result.ok) return result
  const { code } = result.error
  const cause = await causeOf(ctx.deps, result.error)
  if (isRefusal(cause)) throw new TRPCError({ code: cause.code, message: cause.message, cause })
  if (code === 'INTERNAL_SERVER_ERROR') logFailure(ctx.deps, `${path} failed`, cause)
  return result
})
