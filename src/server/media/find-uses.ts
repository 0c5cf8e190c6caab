import type { FlattenedField, PayloadRequest, SanitizedCollectionConfig } from 'payload'
import * as z from 'zod/mini'
import { openDatabase } from '@/server/db/database'

export interface PictureUse {
  place: string
  /** The ids and file names of the pictures there. */
  mentions: Set<string>
}

/** An id, as upload fields and rich text store it, or the file name in a pasted address. */
const MENTION = /(?<=")[\da-f]{24}(?=")|(?<=\/api\/media\/file\/)[^"?#\s\\]+/g

const mentionsIn = (value: unknown) => new Set(JSON.stringify(value ?? null).match(MENTION))

function holdsPictures(field: FlattenedField): boolean {
  if ('flattenedFields' in field) return field.flattenedFields.some(holdsPictures)
  return ['upload', 'richText', 'blocks'].includes(field.type)
}

/** The fields to read. Where pictures can be chosen, a text field can hold one's address. */
const searched = (fields: FlattenedField[]) =>
  fields.some(holdsPictures)
    ? fields.filter((field) => holdsPictures(field) || field.type === 'text')
    : []

const wordsOr = (label: unknown, otherwise: string) =>
  typeof label === 'string' && label ? label : otherwise

const row = z.record(z.string(), z.unknown())

async function usesInCollection(req: PayloadRequest, config: SanitizedCollectionConfig) {
  const { slug, labels, versions } = config
  const { useAsTitle = 'id' } = config.admin
  const names = searched(config.flattenedFields).map(({ name }) => name)
  if (names.length === 0) return []
  const { mongo } = openDatabase(req.payload)
  const projection = Object.fromEntries([...names, useAsTitle, '_status'].map((name) => [name, 1]))
  // Autosave leaves an unpublished document's own row out of date.
  const current = versions ? { _status: { $ne: 'draft' } } : {}
  const sources = [
    mongo.collection(slug).aggregate([{ $match: current }, { $project: projection }]),
  ]
  // The newest draft is kept among the versions. Older ones are history, and protect no picture.
  if (versions)
    sources.push(
      mongo
        .collection(`_${slug}_versions`)
        .aggregate([
          { $match: { latest: true, 'version._status': 'draft' } },
          { $replaceWith: '$version' },
          { $project: projection },
        ]),
    )
  const maySeeTitles = (await config.access.read({ req })) === true
  const kind = wordsOr(labels.singular, slug)
  const uses: PictureUse[] = []
  for (const source of sources)
    for await (const stored of source) {
      const title = wordsOr(stored[useAsTitle], 'Untitled')
      const name = maySeeTitles ? `${kind} “${title}”` : kind
      uses.push({
        place: stored._status === 'draft' ? `the draft of ${name}` : name,
        mentions: mentionsIn(stored),
      })
    }
  return uses
}

export async function findUsesInSettings({ payload }: PayloadRequest) {
  const uses: PictureUse[] = []
  for (const { slug, label, flattenedFields, versions } of payload.config.globals) {
    const fields = searched(flattenedFields)
    if (fields.length === 0) continue
    for (const draft of versions ? [false, true] : [false]) {
      const stored = row.parse(await payload.findGlobal({ slug, draft, depth: 0 }))
      for (const field of fields)
        uses.push({
          place: `${wordsOr(label, slug)} (${wordsOr(field.label, field.name)})`,
          mentions: mentionsIn(stored[field.name]),
        })
    }
  }
  return uses
}

/** Every place that can show a picture, drafts included, going by the fields in Payload's config. */
export async function findPictureUses(req: PayloadRequest): Promise<PictureUse[]> {
  const found = await Promise.all([
    findUsesInSettings(req),
    ...req.payload.config.collections.map((config) => usesInCollection(req, config)),
  ])
  return found.flat()
}
