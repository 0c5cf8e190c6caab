import type { AfterErrorHook } from 'payload'
import * as z from 'zod/mini'

const TOO_LONG =
  'This post is too long. Move part of its text into a second post, and add any picture with Upload rather than as a data link.'

/** MongoDB stores 16 MB in one document, and a post holds its text twice. */
const LONGEST_JSON = 8 * 1024 * 1024

const overLimit = z.union([
  // The admin's form is limited to 1 MB.
  z.object({ status: z.literal(413) }),
  z.object({
    data: z.object({
      errors: z
        .array(z.object({ path: z.string() }))
        .check(z.refine((errors) => errors.some(({ path }) => path === 'searchText'))),
    }),
  }),
])

/** Three limits can stop a long post, each with words that mean nothing to its writer. */
export const explainLongPost: AfterErrorHook = ({ collection, error, req }) =>
  collection?.slug === 'posts' &&
  (overLimit.safeParse(error).success ||
    Buffer.byteLength(JSON.stringify(req.data ?? {})) > LONGEST_JSON)
    ? { status: 413, response: { message: TOO_LONG, errors: [{ message: TOO_LONG }] } }
    : {}
