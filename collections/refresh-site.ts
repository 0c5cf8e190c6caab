import { revalidatePath } from 'next/cache'
import type { PayloadRequest } from 'payload'

/** A hook that makes a saved change show on the next request. */
export function refreshSite({ req }: { req: PayloadRequest }) {
  // A migration or a script has no web request, and so no page cache: Next would throw.
  if (req.payloadAPI !== 'local') revalidatePath('/', 'layout')
}
