import { APIError, type AfterErrorHook } from 'payload'
import * as z from 'zod/mini'
import { isRefusal, MALFORMED, type RefusalCode } from '@/domain/errors'
import { lostRace } from '@/server/db/transaction'
import { LOST_RACE_STATUS } from '@/server/http/guard-rest'

const STATUSES: Record<RefusalCode, number> = {
  BAD_REQUEST: 400,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  CONFLICT: 409,
  TOO_MANY_REQUESTS: 429,
  BAD_GATEWAY: 502,
}

export const refuse = (code: RefusalCode, message: string) =>
  new APIError(message, STATUSES[code], null, true)

/** For `.catch` on a use case: passes its refusal on as an error that Payload shows. */
export function showRefusal(error: unknown, advice = ''): never {
  throw isRefusal(error) ? refuse(error.code, `${error.message} ${advice}`.trim()) : error
}

const publicError = z.object({
  status: z.number().check(z.lt(500)),
  message: z.string(),
  name: z.string(),
  data: z.nullish(z.record(z.string(), z.unknown())),
})

/** What Payload lets through when it cannot decode an address, parse JSON, or make a query of its input. */
const malformedInput = z.union([
  z.object({ name: z.enum(['URIError', 'SyntaxError', 'CastError', 'BSONError']) }),
  // MongoDB's codes for a sort by something that cannot be a field's name.
  z.object({ code: z.literal([15998, 16410, 40352, 40353]) }),
  z.object({ message: z.string().check(z.regex(/embedded null byte|passed to sort\(\)/)) }),
])

/**
 * Payload formats its response by the error's class, and a production build holds several copies of each,
 * so messages and per-field data would be lost. This recognises errors by their shape.
 */
export const explainError: AfterErrorHook = ({ error }) => {
  if (lostRace(error)) {
    return {
      status: LOST_RACE_STATUS,
      response: {
        errors: [{ message: 'Someone else saved at the same moment. Please try again.' }],
      },
    }
  }
  if (malformedInput.safeParse(error).success)
    return { status: 400, response: { errors: [{ message: MALFORMED }] } }
  const { message, name, data } = publicError.safeParse(error).data ?? {}
  if (!message) return {}
  const errors = [{ message, name, data: data ?? undefined }]
  // An admin form shows a top-level message whole, but then marks no fields. One that is only
  // in `errors` is split into a list at its first colon, which would cut "12:00 PM" in two.
  return { response: { errors, ...(!data?.errors && { message }) } }
}

export function parseOrRefuse<Output>(schema: z.ZodMiniType<Output>, input: unknown) {
  const parsed = schema.safeParse(input)
  if (!parsed.success)
    throw refuse('BAD_REQUEST', parsed.error.issues[0]?.message ?? 'Invalid input')
  return parsed.data
}
