import { randomBytes } from 'node:crypto'
import path from 'node:path'
import type { Payload } from 'payload'
import { slugify } from '@/domain/posts/slug'
import type { Media } from '@/payload-types'
import { openDatabase } from '@/server/db/database'
import { openFileStore } from './file-store'

type Stored = Pick<Media, 'alt' | 'filename' | 'sizes' | 'focalX' | 'focalY' | 'formerFilenames'>

export const pictureRows = (payload: Payload) =>
  openDatabase(payload).mongo.collection<Stored>('media')

export const pictureFiles = (payload: Payload) =>
  openFileStore(process.env, payload.collections.media.config.upload.staticDir ?? '')

/** A picture's file and its smaller copies. */
export const filenamesOf = ({ filename, sizes }: Pick<Media, 'filename' | 'sizes'>) =>
  [filename, ...Object.values(sizes ?? {}).map((size) => size.filename)].flatMap(
    (name) => name ?? [],
  )

/** How Payload ends the name of a smaller copy. */
const SIZE_SUFFIX = String.raw`-\d+x\d+`
/** A file's name is limited to 255 bytes, and a letter can take four. */
const LONGEST_STEM = 50

/** A file name that no picture has or had, and that no concurrent upload will be given. */
export async function reserveFilename(payload: Payload, uploadedName: string) {
  const typed = path.parse(uploadedName).name
  const stem = /^[\w-]{1,100}$/.test(typed)
    ? typed
    : Array.from(slugify(typed)).slice(0, LONGEST_STEM).join('') || 'picture'
  const family = new RegExp(String.raw`^${stem}(${SIZE_SUFFIX})?\.webp$`, 'i')
  const taken =
    new RegExp(`${SIZE_SUFFIX}$`, 'i').test(stem) ||
    (await pictureRows(payload).findOne({
      $or: [{ filename: family }, { formerFilenames: family }],
    }))
  // Outside the upload's transaction, so that a rival sees it at once.
  const { upsertedCount } = await openDatabase(payload).locks.updateOne(
    { _id: `picture:${stem.toLowerCase()}` },
    { $currentDate: { takenAt: true } },
    { upsert: true },
  )
  if (!taken && upsertedCount > 0) return `${stem}.webp`
  return `${stem.replace(/-[\da-f]{8}$/, '')}-${randomBytes(4).toString('hex')}.webp`
}

/** Removes those of these files that no picture has. */
export async function removeUnusedFiles(payload: Payload, names: string[]) {
  const paths = ['filename', 'sizes.small.filename', 'sizes.medium.filename']
  const owners = await pictureRows(payload)
    .find({ $or: paths.map((field) => ({ [field]: { $in: names } })) })
    .toArray()
  const used = owners.flatMap(filenamesOf)
  const files = await pictureFiles(payload)
  await Promise.all(names.filter((name) => !used.includes(name)).map(files.remove))
}
