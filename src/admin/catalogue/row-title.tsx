'use client'

import { useRowLabel } from '@payloadcms/ui'
import { useFormText } from '@/admin/fields/use-form-text'

export function RowTitle({ row }: { row: string }) {
  const title = useFormText(`${useRowLabel().path}.title`)
  return <span className="row-title">{title.trim() || `New ${row}`}</span>
}
