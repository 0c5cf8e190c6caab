'use client'

import { useField } from '@payloadcms/ui'
import type { TextFieldClientProps } from 'payload'
import { FieldFrame } from '@/admin/fields/field-frame'
import { clinicClock, slotStart } from '@/domain/clinic-time'

/** An instant, read and typed on the clinic's clock wherever the writer is. */
export function ClinicTimeField({ field, path, readOnly }: TextFieldClientProps) {
  const { value, setValue, showError } = useField<string | null>({ path })
  const shown = value ? clinicClock(new Date(value)) : null
  return (
    <FieldFrame field={field} path={path} readOnly={readOnly} showError={showError}>
      <input
        id={`field-${path}`}
        type="datetime-local"
        max="9999-12-31T23:59"
        disabled={readOnly}
        value={shown ? `${shown.date}T${shown.time}` : ''}
        onChange={({ target }) => {
          const [date, time] = target.value.split('T')
          setValue(date && time ? slotStart({ date, time }).toISOString() : null)
        }}
      />
    </FieldFrame>
  )
}
