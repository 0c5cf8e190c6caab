'use client'

import { useFormText } from '@/admin/fields/use-form-text'
import { imageAddress } from '@/domain/posts/addresses'

/** A note, not a validation error: a bad link counts as no image, and should not stop a save. */
export function ImageLinkNote({ path }: { path: string }) {
  const typed = useFormText(path).trim()
  return (
    <p role="status" className="mistake">
      {typed && !imageAddress(typed) && 'This is not a web address, so no picture will show.'}
    </p>
  )
}
