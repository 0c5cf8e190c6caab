import { ObjectId } from 'mongodb'
import type { CollectionBeforeDeleteHook, PayloadRequest } from 'payload'
import { admins } from '@collections/access'
import { refuse } from '@collections/errors'
import { findPictureUses, findUsesInSettings, type PictureUse } from '@/server/media/find-uses'
import { filenamesOf, pictureRows } from '@/server/media/stored-pictures'

const PLACES_NAMED = 5

/** Those of `uses` that show the picture, in words. Null if none does. */
async function whereUsed(req: PayloadRequest, id: string, uses: PictureUse[]) {
  const picture = await pictureRows(req.payload).findOne({ _id: new ObjectId(id) })
  if (!picture) return null

  const names = [...filenamesOf(picture), ...(picture.formerFilenames ?? [])]
  const keys = [picture._id.toHexString(), ...names, ...names.map(encodeURIComponent)]
  const using = uses.filter(({ mentions }) => keys.some((key) => mentions.has(key)))
  const places = [...new Set(using.map(({ place }) => place))]
  if (places.length === 0) return null

  const others = places.length - PLACES_NAMED
  const listed = [...places.slice(0, PLACES_NAMED), ...(others > 0 ? [`${others} more`] : [])]
  return { filename: picture.filename ?? '', places: new Intl.ListFormat('en-IN').format(listed) }
}

/** A bulk delete searches once for all its pictures. */
const searches = new WeakMap<PayloadRequest, Promise<PictureUse[]>>()

export const refuseIfUsed: CollectionBeforeDeleteHook = async ({ id, req }) => {
  const search = searches.get(req) ?? findPictureUses(req)
  searches.set(req, search)
  const used = await whereUsed(req, String(id), await search)
  if (used)
    throw refuse(
      'CONFLICT',
      `${used.filename} was not deleted, because it is used in ${used.places}. Remove it there first.`,
    )
}

/** Replacing or cropping destroys the old picture, so it takes the role that could choose another. */
export async function refuseIfUsedInSettings(req: PayloadRequest, id: string) {
  const used = !admins({ req }) && (await whereUsed(req, id, await findUsesInSettings(req)))
  if (used)
    throw refuse(
      'FORBIDDEN',
      `Only an admin can replace or crop ${used.filename}, because it is used in ${used.places}. Duplicate it, and change the copy.`,
    )
}
