// Payload's own handling of an upload stores a cropped picture uncleaned, crops before it turns a
// photo upright, gives concurrent uploads one name, and deletes the old files before it writes
// the new. These hooks hand it a finished picture under a name of its own, and do the deleting.
import { ObjectId } from 'mongodb'
import type {
  CollectionBeforeOperationHook,
  CollectionBeforeValidateHook,
  PayloadRequest,
} from 'payload'
import * as z from 'zod/mini'
import { writers } from '@collections/access'
import { parseOrRefuse, refuse } from '@collections/errors'
import type { Media } from '@/payload-types'
import { sessionOf } from '@/server/db/session-of'
import { logFailure } from '@/server/logging'
import {
  filenamesOf,
  pictureFiles,
  pictureRows,
  removeUnusedFiles,
  reserveFilename,
} from '@/server/media/stored-pictures'
import { PICTURE_PROBLEMS, readUpload } from './read-upload'
import { refuseIfUsedInSettings } from './refuse-if-used'
import { pointWithin, uploadEdits } from './upload-edits'

const coordinate = z.catch(z.nullish(z.number()), undefined)
const operationArgs = z.object({
  id: z.optional(z.coerce.string()),
  duplicateFromID: z.optional(z.coerce.string()),
  data: z.catch(z.looseObject({ focalX: coordinate, focalY: coordinate }), {}),
})

async function findStored(req: PayloadRequest, id: string) {
  const session = await sessionOf(req)
  const stored =
    ObjectId.isValid(id) &&
    (await pictureRows(req.payload).findOne({ _id: new ObjectId(id) }, { session }))
  if (!stored) throw refuse('NOT_FOUND', req.t('general:notFound'))
  return stored
}
type Stored = Awaited<ReturnType<typeof findStored>>

async function fileOf({ payload }: PayloadRequest, { filename }: Stored) {
  const name = filename ?? ''
  return { name, data: Buffer.from(await (await pictureFiles(payload)).read(name)) }
}

/** Once the transaction ends, the stored picture shows which files won: the old or the new. */
async function removeAfterwardsIfUnused(req: PayloadRequest, names: string[]) {
  const session = await sessionOf(req)
  session.once('ended', () => {
    removeUnusedFiles(req.payload, names).catch((error: unknown) =>
      logFailure(req, 'A picture’s unused files were not removed', error),
    )
  })
}

/** Takes the old names off the picture inside the transaction, so that Payload finds no files to delete. */
async function retireFiles(req: PayloadRequest, stored: Stored, filename: string) {
  const names = filenamesOf(stored)
  await pictureRows(req.payload).updateOne(
    { _id: stored._id },
    {
      $set: { filename, sizes: {}, formerFilenames: [...(stored.formerFilenames ?? []), ...names] },
    },
    { session: await sessionOf(req) },
  )
  await removeAfterwardsIfUnused(req, names)
}

export const prepareUpload: CollectionBeforeOperationHook = async (hook) => {
  const { args, operation, overrideAccess, req } = hook
  if (operation !== 'create' && operation !== 'update') return
  // Payload checks access only after this hook.
  if (!overrideAccess && !writers({ req })) return

  const edits = parseOrRefuse(uploadEdits, req.query.uploadEdits ?? {})
  delete req.query.uploadEdits
  const { id, duplicateFromID, data } = operationArgs.parse(args)
  if (operation === 'update' && !req.file && !edits.crop && !edits.focalPoint) return

  const sourceId = id ?? duplicateFromID
  if (operation === 'update' && !id) throw refuse('BAD_REQUEST', 'Change one picture at a time.')
  const stored = sourceId ? await findStored(req, sourceId) : null
  const upload = req.file ?? (stored && (await fileOf(req, stored)))
  // Given an address and no file, Payload would fetch the address.
  if (!upload) throw refuse('BAD_REQUEST', PICTURE_PROBLEMS.missing)
  const { whole, region, encode } = await readUpload(upload, edits)

  // The admin's form sends the old picture's focal point along with its replacement.
  const isStale = req.file && data.focalX === stored?.focalX && data.focalY === stored?.focalY
  const kept = isStale ? null : req.file ? data : stored
  const chosen = edits.focalPoint ?? { x: kept?.focalX ?? 50, y: kept?.focalY ?? 50 }
  const focus = pointWithin(chosen, whole, region)
  const fields = { ...(duplicateFromID && { alt: stored?.alt }), ...data }
  Object.assign(args, { data: { ...fields, focalX: focus.x, focalY: focus.y } })
  if (id && !req.file && !region) return

  if (id && !overrideAccess) await refuseIfUsedInSettings(req, id)
  const bytes = await encode()
  const name = await reserveFilename(req.payload, upload.name)
  if (id && stored) await retireFiles(req, stored, name)
  req.file = { name, data: bytes, size: bytes.length, mimetype: 'image/webp' }
  req.query.uploadEdits = { focalPoint: focus }
  Object.assign(args, { overwriteExistingFiles: true, duplicateFromID: undefined })
}

/** Runs once the smaller copies have names, and before any file is written. */
export const removeFilesOnFailure: CollectionBeforeValidateHook<Media> = async ({ data, req }) => {
  if (req.file && data) await removeAfterwardsIfUnused(req, filenamesOf(data))
}

/** A form that was open during someone else's crop would bring back the old measurements. */
export const keepMeasurements: CollectionBeforeValidateHook<Media> = ({
  data,
  originalDoc,
  req,
}) => {
  if (req.file || !originalDoc) return data
  const { width, height, filesize, mimeType } = originalDoc
  return { ...data, width, height, filesize, mimeType }
}
