'use client'

import { useField } from '@payloadcms/ui'
import type { TextFieldClientProps } from 'payload'
import { FieldFrame } from '@/admin/fields/field-frame'
import { GREEN, paletteFor } from '@/domain/brand/palette'
import { readMainColour } from '@/domain/clinic-details/facts'

/** A picker and a code, with a sample of the site in that colour, or the reason why it will not do. */
export function ColourField({ field, path, readOnly }: TextFieldClientProps) {
  const { value, setValue, showError } = useField<string | null | undefined>({ path })
  const typed = value ?? ''
  const reading = typed.trim() ? readMainColour(typed) : GREEN.forest
  const colour = typeof reading === 'string' ? reading : null
  const { forest, leaf, sage } = paletteFor(colour)
  return (
    <FieldFrame field={field} path={path} readOnly={readOnly} showError={showError}>
      <div className="colour-field">
        <input
          type="color"
          aria-label="Pick the main colour"
          disabled={readOnly}
          value={colour ?? (/^#[\da-f]{6}$/i.test(typed) ? typed : GREEN.forest)}
          onChange={({ target }) => setValue(target.value)}
        />
        <input
          id={`field-${path}`}
          type="text"
          placeholder={GREEN.forest}
          disabled={readOnly}
          value={typed}
          onChange={({ target }) => setValue(target.value)}
        />
        {typeof reading === 'string' ? (
          <p aria-hidden style={{ background: sage, color: forest }}>
            A heading <span style={{ background: leaf }}>A button</span>
            <span style={{ background: forest }}>A band</span>
          </p>
        ) : (
          <p role="status" className="mistake">
            {reading.problem}.
          </p>
        )}
      </div>
    </FieldFrame>
  )
}
