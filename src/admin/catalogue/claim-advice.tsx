'use client'

import { useAllFormFields } from '@payloadcms/ui'
import { LegalWarnings } from '@/admin/legal-warnings'
import { legalWarnings } from '@/domain/posts/post-advice'

export function ClaimAdvice() {
  const [fields] = useAllFormFields()
  const warnings = Object.entries(fields).flatMap(([path, { value }]) => {
    // A card's title often names the condition that its text speaks of.
    const title = path.endsWith('.text') && fields[path.replace(/text$/, 'title')]?.value
    return typeof value === 'string'
      ? legalWarnings(value, typeof title === 'string' ? title : '')
      : []
  })
  return (
    <div className="advice">
      <LegalWarnings warnings={warnings} />
    </div>
  )
}
