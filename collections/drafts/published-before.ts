import type { CollectionBeforeChangeHook, PayloadRequest, TypeWithID } from 'payload'

const publishedKey = ({ id }: TypeWithID) => `published:${id}`

/** With drafts, `previousDoc` is the newest draft, which already has the change that is published. */
export const notePublished: CollectionBeforeChangeHook<TypeWithID & { _status?: string }> = async ({
  collection,
  data,
  originalDoc,
  req,
}) => {
  if (!originalDoc?.id || (req.context.draftSave && data._status !== 'published')) return
  const published = await req.payload.findByID({
    collection: collection.slug,
    id: originalDoc.id,
    depth: 0,
    disableErrors: true,
    req,
  })
  req.context[publishedKey(originalDoc)] = published
}

/** For `afterChange`: the stored document that this save replaced. A draft save replaces none. */
export function publishedBefore(req: PayloadRequest, doc: TypeWithID) {
  const published = req.context[publishedKey(doc)]
  return published && typeof published === 'object' ? published : undefined
}
