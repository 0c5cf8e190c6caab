import type { Payload, RelationshipField } from 'payload'
import * as z from 'zod/mini'
import { formatListDay, isDay } from '@/domain/clinic-time'
import { RecordLink } from './record-link'

export const collectionNamed = (payload: Payload, slug: unknown) =>
  payload.config.collections.find((collection) => collection.slug === slug)

interface RecordNameProps {
  payload: Payload
  slug: unknown
  id?: string | null
}

/** A record's title with a link to it, in place of its id. */
export async function RecordName({ payload, slug, id }: RecordNameProps) {
  const collection = collectionNamed(payload, slug)
  if (!collection || !id) return null
  const record = await payload.findByID({
    collection: collection.slug,
    id,
    depth: 0,
    disableErrors: true,
  })
  if (!record) return <span className="quiet">Deleted</span>
  const { useAsTitle = 'id' } = collection.admin
  const title = z.object({ [useAsTitle]: z.string() }).safeParse(record).data?.[useAsTitle]
  const name = !title || title === id ? 'Open' : title
  return (
    <RecordLink slug={collection.slug} id={id}>
      {isDay(name) ? formatListDay(name) : name}
    </RecordLink>
  )
}

export const RecordCell = ({
  payload,
  field,
  cellData,
}: {
  payload: Payload
  field: RelationshipField
  cellData?: string | null
}) => <RecordName payload={payload} slug={field.relationTo} id={cellData} />
