'use client'

import { Button, useListQuery } from '@payloadcms/ui'

interface EmptyListProps {
  message: string
  link?: { href: string; label: string }
}

/** Takes the place of Payload's "No results", unless a search or a filter is what found nothing. */
export function EmptyList({ message, link }: EmptyListProps) {
  const { data, query } = useListQuery()
  if (data?.totalDocs !== 0 || query.search || Object.keys(query.where ?? {}).length > 0)
    return null
  return (
    <div className="empty-list">
      <h3>{message}</h3>
      {link && (
        <Button el="anchor" url={link.href}>
          {link.label}
        </Button>
      )}
    </div>
  )
}
