'use client'

import { useFormModified } from '@payloadcms/ui'
import type { ReactNode } from 'react'
import { ignoreEnter } from '@/admin/fields/ignore-enter'

/** For controls inside Payload's form, which cannot show their result while it has unsaved changes. */
export function WhenSaved({ children }: { children: ReactNode }) {
  const modified = useFormModified()
  return (
    <fieldset
      className="when-saved actions"
      disabled={modified}
      title={modified ? 'Save your changes first' : undefined}
      onKeyDown={ignoreEnter}
    >
      {children}
    </fieldset>
  )
}
