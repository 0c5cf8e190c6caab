import { revalidatePath } from 'next/cache'
import type { PayloadRequest } from 'payload'

/** Pass as `context` where there is no web request, and so no page cache: Next would throw. */
export const OUTSIDE_A_REQUEST = { outsideARequest: true }

/** A hook that makes a saved change show on the next request. */
export function refreshSite({ req }: { req: PayloadRequest }) {
  if (!req.context.outsideARequest) revalidatePath('/', 'layout')
}
