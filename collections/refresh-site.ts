import { revalidatePath } from 'next/cache'
import type { PayloadRequest } from 'payload'

interface Publishable {
  _status?: string | null
}

/** A hook that makes a saved change show on the next request. */
export function refreshSite({ req }: { req: PayloadRequest }) {
  // A migration or a script has no web request, and so no page cache: Next would throw.
  if (req.payloadAPI !== 'local') revalidatePath('/', 'layout')
}

/** For a collection with drafts: an autosave changes nothing that the public sees. */
export function refreshUnlessDraft({ req, data }: { req: PayloadRequest; data: Publishable }) {
  if (!req.context.draftSave || data._status === 'published') refreshSite({ req })
}
