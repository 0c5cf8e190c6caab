import type { CollectionBeforeOperationHook } from 'payload'

/** Payload's translations are for the whole admin; this rewords its answers for one collection. */
export const answeringWith =
  (words: Record<string, string>): CollectionBeforeOperationHook =>
  ({ req }) => {
    const translate = req.t
    req.t = (key, options) => words[key] ?? translate(key, options)
  }
