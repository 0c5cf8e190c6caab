'use client'

import { useField } from '@payloadcms/ui'
import type { ComponentProps } from 'react'
import { FieldFrame } from './field-frame'

type Value = string | number | null

interface PlainSelectProps extends Pick<
  ComponentProps<typeof FieldFrame>,
  'field' | 'path' | 'readOnly'
> {
  options: { value: Value; label: string }[]
  onChange?: (value: Value) => void
}

/** The browser's own select, for a field whose choices Payload's select cannot hold or know. */
export function PlainSelect({ field, path, readOnly, options, onChange }: PlainSelectProps) {
  const { value, setValue, showError } = useField<Value | undefined>({ path })
  function choose(chosen: string) {
    const next = options.find((option) => String(option.value ?? '') === chosen)?.value ?? null
    setValue(next)
    onChange?.(next)
  }
  return (
    <FieldFrame field={field} path={path} readOnly={readOnly} showError={showError}>
      <select
        id={`field-${path}`}
        className="plain-control"
        disabled={readOnly}
        value={value ?? ''}
        onChange={({ target }) => choose(target.value)}
      >
        {options.map((option) => (
          <option key={option.value} value={option.value ?? ''}>
            {option.label}
          </option>
        ))}
      </select>
    </FieldFrame>
  )
}
