'use client'

import { useField } from '@payloadcms/ui'
import type { TextFieldClientProps } from 'payload'
import { FieldFrame } from './field-frame'

export function DayField({ field, path, readOnly }: TextFieldClientProps) {
  const { value, setValue, showError } = useField<string | null>({ path })
  return (
    <FieldFrame field={field} path={path} readOnly={readOnly} showError={showError}>
      <input
        id={`field-${path}`}
        type="date"
        disabled={readOnly}
        value={value ?? ''}
        onChange={(event) => setValue(event.target.value || null)}
      />
    </FieldFrame>
  )
}
