import type { CollectionBeforeOperationHook } from 'payload'

/** Settles whether an update is a draft save or an unpublish, where Payload would guess wrong. */
export const settleSaveIntent: CollectionBeforeOperationHook = async ({
  args,
  collection,
  operation,
  req,
}) => {
  if (operation !== 'update' || !('id' in args) || args.draft) return
  const id = String(args.id)
  const sent: Record<string, unknown> = { ...args.data }
  if (sent._status === 'published') return
  const statusOf = async (draft: boolean) => {
    const doc = await req.payload.findByID({
      collection: collection.slug,
      id,
      draft,
      depth: 0,
      disableErrors: true,
      req,
    })
    return doc && '_status' in doc ? doc._status : null
  }
  if ((await statusOf(false)) !== 'published') return

  // With this flag Payload validates only what was sent, so an unfinished draft is no obstacle.
  if (sent._status && Object.keys(sent).length === 1) args.unpublishAllLocales = true
  // With no status it would inherit that of a waiting draft, and unpublish.
  if (!sent._status && (await statusOf(true)) === 'draft') args.draft = true
}

/** A draft save and an unpublish both send `_status: 'draft'`; only this argument tells them apart. */
export const noteDraftSave: CollectionBeforeOperationHook = ({ args, operation, req }) => {
  if (operation === 'create' || operation === 'update')
    req.context.draftSave = 'draft' in args && !!args.draft
}
