'use client'

import { useField } from '@payloadcms/ui'
import type { TextFieldClientProps } from 'payload'
import { FieldFrame } from '@/admin/fields/field-frame'

export function SuggestedText({
  field,
  path,
  suggestions,
}: Pick<TextFieldClientProps, 'field' | 'path'> & { suggestions: string[] }) {
  const { value, setValue, showError } = useField<string | null>({ path })
  return (
    <FieldFrame field={field} path={path} showError={showError}>
      <input
        id={`field-${path}`}
        list={`suggestions-${path}`}
        autoComplete="off"
        value={value ?? ''}
        onChange={({ target }) => setValue(target.value)}
      />
      <datalist id={`suggestions-${path}`}>
        {suggestions.map((suggestion) => (
          <option key={suggestion} value={suggestion} />
        ))}
      </datalist>
    </FieldFrame>
  )
}
