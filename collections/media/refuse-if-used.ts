import { ObjectId } from 'mongodb'
import type { CollectionBeforeDeleteHook, PayloadRequest } from 'payload'
import { refuse } from '@collections/errors'
import { findPictureUses, type PictureUse } from '@/server/media/find-uses'
import { filenamesOf, pictureRows } from '@/server/media/stored-pictures'

const PLACES_NAMED = 5

/** A bulk delete searches once for all its pictures. */
const searches = new WeakMap<PayloadRequest, Promise<PictureUse[]>>()

export const refuseIfUsed: CollectionBeforeDeleteHook = async ({ id, req }) => {
  const search = searches.get(req) ?? findPictureUses(req)
  searches.set(req, search)
  const uses = await search
  const picture = await pictureRows(req.payload).findOne({ _id: new ObjectId(String(id)) })
  if (!picture) return

  const names = [...filenamesOf(picture), ...(picture.formerFilenames ?? [])]
  const keys = [picture._id.toHexString(), ...names, ...names.map(encodeURIComponent)]
  const using = uses.filter(({ mentions }) => keys.some((key) => mentions.has(key)))
  const places = [...new Set(using.map(({ place }) => place))]
  if (places.length === 0) return

  const others = places.length - PLACES_NAMED
  const listed = [...places.slice(0, PLACES_NAMED), ...(others > 0 ? [`${others} more`] : [])]
  throw refuse(
    'CONFLICT',
    `${picture.filename ?? ''} was not deleted, because it is used in ${new Intl.ListFormat('en-IN').format(listed)}. Remove it there first.`,
  )
}
