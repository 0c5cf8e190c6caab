import { APIError, type AfterErrorHook, type PayloadRequest } from 'payload'
import * as z from 'zod/mini'
import { isRefusal, type RefusalCode } from '@/domain/errors'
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

/** The admin's forms cut a message into a list at its first colon, so their times get a full stop. */
function wordFor({ headers }: PayloadRequest, message: string) {
  const fromForm = headers.get('content-type')?.startsWith('multipart/form-data')
  return fromForm ? message.replaceAll(/(?<=\d):(?=\d\d [AP]M)/g, '.') : message
}

/**
 * Payload words its answer by the error's class, and a production build holds several copies of each,
 * so messages and per-field data would be lost. This goes by the error's shape.
 */
export const explainError: AfterErrorHook = ({ error, req }) => {
  if (lostRace(error)) {
    return {
      status: LOST_RACE_STATUS,
      response: {
        errors: [{ message: 'Someone else saved at the same moment. Please try again.' }],
      },
    }
  }
  const { message, name, data } = publicError.safeParse(error).data ?? {}
  if (!message) return {}
  return {
    response: { errors: [{ message: wordFor(req, message), name, data: data ?? undefined }] },
  }
}

export function parseOrRefuse<Output>(schema: z.ZodMiniType<Output>, input: unknown) {
  const parsed = schema.safeParse(input)
  if (!parsed.success)
    throw refuse('BAD_REQUEST', parsed.error.issues[0]?.message ?? 'Invalid input')
  return parsed.data
}
