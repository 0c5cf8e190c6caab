'use client'

import { useField } from '@payloadcms/ui'
import type { NumberFieldClientProps } from 'payload'
import { useState } from 'react'
import { parseRupees } from '@/domain/money/paise'
import { FieldFrame } from './field-frame'

/** Every amount's validation refuses a fraction of a paisa. Null would pass, as "no price". */
const UNREADABLE = 0.5

function toPaise(typed: string) {
  const text = typed.trim()
  if (!text) return null
  const paise = parseRupees(text.replace(/^[-−]/, ''))
  if (paise === null) return UNREADABLE
  return /^[-−]/.test(text) ? -paise : paise
}

function toText(paise?: number | null) {
  if (paise === UNREADABLE) return '?'
  return typeof paise === 'number' ? (paise / 100).toFixed(paise % 100 === 0 ? 0 : 2) : ''
}

/** Staff read and type rupees; the document holds paise. A number input would drop "1,200/-". */
export function RupeesField({ field, path, readOnly }: NumberFieldClientProps) {
  const { value, setValue, showError } = useField<number | null>({ path })
  const [typed, setTyped] = useState('')
  const label = typeof field.label === 'string' ? `${field.label} (₹)` : field.label
  const admin =
    value === UNREADABLE ? { description: 'Type one amount, such as 1,200.' } : field.admin
  return (
    <FieldFrame
      field={{ ...field, label, admin }}
      path={path}
      readOnly={readOnly}
      showError={showError}
    >
      <input
        id={`field-${path}`}
        inputMode="decimal"
        autoComplete="off"
        disabled={readOnly}
        value={toPaise(typed) === value ? typed : toText(value)}
        onChange={({ target }) => {
          setTyped(target.value)
          setValue(toPaise(target.value))
        }}
      />
    </FieldFrame>
  )
}
