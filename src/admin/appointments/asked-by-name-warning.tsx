'use client'

import { useDocumentInfo } from '@payloadcms/ui'
import { useFormText } from '@/admin/fields/use-form-text'
import { isByName } from '@/domain/schedule/preference'

/** Saving takes it that the patient has agreed, and rewrites whom they asked for. */
export function AskedByNameWarning() {
  const [practitioner, askedFor] = [useFormText('practitioner'), useFormText('askedFor')]
  const isAsSaved = useDocumentInfo().data?.askedFor === askedFor
  if (!isAsSaved || !isByName(askedFor) || !practitioner || practitioner === askedFor) return null
  return (
    <p className="diary-warning" role="alert">
      The patient asked for someone else by name. Save only if they have agreed to this change.
    </p>
  )
}
