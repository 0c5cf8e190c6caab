'use client'

import { Link, useDocumentInfo } from '@payloadcms/ui'
import { useEffect, useState } from 'react'
import * as z from 'zod/mini'
import { callRest } from '@/admin/use-action'
import { useMay } from '@/admin/use-may'
import { visitsInWords } from '@/domain/courses/course'
import { isAdmin } from '@/domain/staff/roles'

const answer = z.object({ count: z.int() })

/**
 * Tells whoever saves a closure, new hours or leave that booked visits no longer fit. It asks by
 * itself, because refreshing the page would drop what is typed just after Save.
 */
export function TouchedVisits() {
  const [admin, { data }] = [useMay(isAdmin), useDocumentInfo()]
  const savedAt: unknown = data?.updatedAt
  const [count, setCount] = useState(0)
  useEffect(() => {
    if (!admin) return undefined
    let isLatest = true
    void callRest('GET', 'appointments/clashing')
      .then(
        (body) => answer.parse(body).count,
        () => 0,
      )
      .then((found) => isLatest && setCount(found))
    return () => {
      isLatest = false
    }
  }, [admin, savedAt])
  if (count === 0) return null
  return (
    <p className="touched-visits" role="status">
      The hours, closures or leave now clash with {visitsInWords(count)}. See{' '}
      <Link href="/admin?view=attention" prefetch={false}>
        Needs attention
      </Link>
      .
    </p>
  )
}
