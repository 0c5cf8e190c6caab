import type { CollectionSlug, Endpoint } from 'payload'

/**
 * Takes the place of Payload's restore, which publishes or unpublishes according to the version's
 * own status. Fields named in `keep` stay as the current draft has them.
 */
export const restoreToDraft = (collection: CollectionSlug, keep: string[]): Endpoint => ({
  method: 'post',
  path: '/versions/:id',
  handler: async (req) => {
    const asUser = { collection, req, overrideAccess: false }
    const { parent, version } = await req.payload.findVersionByID({
      ...asUser,
      id: String(req.routeParams?.id),
      depth: 0,
    })
    const restored = Object.entries(version).filter(([name]) => !keep.includes(name))
    const doc = await req.payload.update({
      ...asUser,
      id: parent,
      draft: true,
      depth: typeof req.query.depth === 'string' ? Number(req.query.depth) : undefined,
      data: { ...Object.fromEntries(restored), _status: 'draft' },
    })
    return Response.json({ ...doc, message: 'Restored to the draft. Readers see no change.' })
  },
})
