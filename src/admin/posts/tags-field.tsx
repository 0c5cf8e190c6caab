'use client'

import { useField } from '@payloadcms/ui'
import type { TextFieldClientProps } from 'payload'
import { useState } from 'react'
import { FieldFrame } from '@/admin/fields/field-frame'

export function TagsField({ field, path, readOnly }: TextFieldClientProps) {
  const { value, setValue, showError } = useField<string[] | null>({ path })
  // The tidied list would change commas and spaces under the writer's hands.
  const [typing, setTyping] = useState<string | null>(null)
  return (
    <FieldFrame field={field} path={path} readOnly={readOnly} showError={showError}>
      <input
        id={`field-${path}`}
        disabled={readOnly}
        value={typing ?? value?.map((tag) => tag.trim()).join(', ') ?? ''}
        onBlur={() => setTyping(null)}
        onChange={({ target }) => {
          setTyping(target.value)
          setValue(target.value.split(','))
        }}
      />
    </FieldFrame>
  )
}
