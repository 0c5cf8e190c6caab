import { UNAVAILABLE } from '@/domain/errors'

/** The answer of a route whose database is not answering. */
export const unavailable = (message = UNAVAILABLE) =>
  Response.json({ errors: [{ message }] }, { status: 503, headers: { 'Retry-After': '60' } })
