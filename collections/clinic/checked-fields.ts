// What an earlier release stored passes each check until someone changes it, so that it never
// blocks saving the rest. The launch checklist asks for it to be corrected.
import type { FieldHook, NumberField, TextareaField, TextField } from 'payload'
import type { Reader } from '@/domain/clinic-details/reading'
import { cleanLine } from '@/domain/typed-text'

/** Stores what `read` makes of the typed text; text that it rejects stays, for `validate` to refuse. */
function checks(read: Reader, required = false) {
  const tidy: FieldHook = ({ value }: { value?: unknown }) => {
    if (typeof value !== 'string') return value
    if (!cleanLine(value)) return required ? value : ''
    const reading = read(value)
    return typeof reading === 'string' ? reading : value
  }
  function validate(value: unknown, { previousValue }: { previousValue?: unknown }) {
    if (value && value === previousValue) return true
    const typed = value ?? ''
    if (typeof typed !== 'string') return 'This must be text'
    if (!cleanLine(typed)) return !required || 'This cannot be left blank'
    const reading = read(typed)
    return typeof reading === 'string' || reading.problem
  }
  return { hooks: { beforeValidate: [tidy] }, validate }
}

type Options = Pick<TextField, 'name' | 'label' | 'required' | 'defaultValue' | 'admin'>

export const checkedText = (read: Reader, options: Options): TextField => ({
  ...options,
  ...checks(read, options.required),
  type: 'text',
})

export const checkedParagraphs = (read: Reader, name: string): TextareaField => ({
  ...checks(read, true),
  name,
  type: 'textarea',
  required: true,
})

export const wholeNumber = (
  options: Pick<NumberField, 'name' | 'label' | 'defaultValue'>,
  most: number,
): NumberField => ({
  ...options,
  type: 'number',
  required: true,
  validate: (value: number | null | undefined, { previousValue }: { previousValue?: number }) =>
    (typeof value === 'number' &&
      (value === previousValue || (Number.isInteger(value) && value >= 1 && value <= most))) ||
    `Enter a whole number from 1 to ${most}`,
})
