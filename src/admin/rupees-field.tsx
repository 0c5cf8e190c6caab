'use client'

import { useField } from '@payloadcms/ui'
import type { NumberFieldClientProps } from 'payload'
import { FieldFrame } from './field-frame'

/** Staff read and type rupees; the document holds paise. */
export function RupeesField({ field, path, readOnly }: NumberFieldClientProps) {
  const { value, setValue, showError } = useField<number | null>({ path })
  const label = typeof field.label === 'string' ? `${field.label} (₹)` : field.label
  return (
    <FieldFrame field={{ ...field, label }} path={path} readOnly={readOnly} showError={showError}>
      <input
        id={`field-${path}`}
        type="number"
        step="0.01"
        disabled={readOnly}
        value={typeof value === 'number' ? value / 100 : ''}
        onChange={({ target }) =>
          setValue(target.value ? Math.round(target.valueAsNumber * 100) : null)
        }
      />
    </FieldFrame>
  )
}
