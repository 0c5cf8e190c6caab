'use client'

import { Link, useEntityVisibility } from '@payloadcms/ui'
import type { CollectionSlug } from 'payload'

interface RecordLinkProps {
  slug: CollectionSlug
  id: string
  children: string
}

/** Plain text for a role that cannot open the record. */
export function RecordLink({ slug, id, children }: RecordLinkProps) {
  const name = <bdi>{children}</bdi>
  return useEntityVisibility().isEntityVisible({ collectionSlug: slug }) ? (
    <Link href={`/admin/collections/${slug}/${id}`} prefetch={false}>
      {name}
    </Link>
  ) : (
    name
  )
}
