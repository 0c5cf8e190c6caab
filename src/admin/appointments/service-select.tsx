'use client'

import { useField } from '@payloadcms/ui'
import type { TextFieldClientProps } from 'payload'
import { FieldFrame } from '@/admin/field-frame'

/** Stored as text, so that an appointment outlives a service's leaving the price list. */
export function ServiceSelect({
  field,
  path,
  services,
}: Pick<TextFieldClientProps, 'field' | 'path'> & { services: string[] }) {
  const { value, setValue, showError } = useField<string>({ path })
  return (
    <FieldFrame field={field} path={path} showError={showError}>
      <select
        id={`field-${path}`}
        className="plain-control"
        value={value}
        onChange={({ target }) => setValue(target.value)}
      >
        {[...new Set([...services, value])].map((service) => (
          <option key={service}>{service}</option>
        ))}
      </select>
    </FieldFrame>
  )
}
