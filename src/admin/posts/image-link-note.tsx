'use client'

import { useFormText } from '@/admin/use-form-text'
import { imageAddress } from '@/domain/posts/addresses'

export function ImageLinkNote({ path }: { path: string }) {
  const typed = useFormText(path).trim()
  return (
    <p role="status" className="mistake">
      {typed && !imageAddress(typed) && 'This is not a web address, so no picture will show.'}
    </p>
  )
}
