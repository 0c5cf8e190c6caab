import type { CollectionBeforeOperationHook, PayloadRequest } from 'payload'

type Words = Record<string, string>

/** Payload's translations are for the whole admin; this rewords its answer to one request. */
export function reword(req: PayloadRequest, words: Words) {
  const translate = req.t
  req.t = (key, options) => words[key] ?? translate(key, options)
}

export const answeringWith =
  (words: Words): CollectionBeforeOperationHook =>
  ({ req }) =>
    reword(req, words)
