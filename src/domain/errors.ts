import type { Slot } from './schedule/timetable'

export const UNEXPECTED = 'An unexpected error occurred. Please try again.'
/** It does not say that nothing was saved: a commit that got no answer may have succeeded. */
export const UNAVAILABLE = 'We could not finish that just now. Please try again in a minute.'
export const MALFORMED = 'This request’s address, query or body is malformed.'

export type RefusalCode =
  | 'BAD_REQUEST'
  | 'CONFLICT'
  | 'FORBIDDEN'
  | 'NOT_FOUND'
  | 'TOO_MANY_REQUESTS'
  | 'BAD_GATEWAY'

export interface RefusalDetails {
  /** Which refusal this is: see `refusals.ts`. */
  reason?: string
  /** The input that the message is about. */
  field?: string
  /** Free slots near the one that was refused. */
  nearest?: Slot[]
}

/** An expected error, whose message is safe to show to the user. */
export class Refusal extends Error {
  override readonly name = 'Refusal'

  constructor(
    readonly code: RefusalCode,
    message: string,
    readonly details: RefusalDetails = {},
  ) {
    super(message)
  }
}

/** By name, because a production build holds several copies of the class. */
export const isRefusal = (error: unknown): error is Refusal =>
  error instanceof Error && error.name === 'Refusal'
