import type { ArrayField, Field, TextareaField, TextField } from 'payload'
import { placeholderProblem } from '@/domain/catalogue/placeholders'

interface CopyOptions {
  /** In characters. It keeps the text within what the layout can hold. */
  max?: number
  required?: boolean
  description?: string
}

function copyField(name: string, label: string, { max, required, description }: CopyOptions) {
  return {
    name,
    label,
    required,
    admin: { description, disableListColumn: true, disableListFilter: true },
    validate: (value: unknown) => {
      const text = typeof value === 'string' ? value.trim() : ''
      if (!text) return !required || 'Write something here.'
      if (max && text.length > max) return `Shorten this from ${text.length} characters to ${max}.`
      return placeholderProblem(text) ?? true
    },
  }
}

/** A heading or a label. Like every field here, it may use placeholders. */
export const lineField = (name: string, label: string, options?: CopyOptions): TextField => ({
  ...copyField(name, label, { max: 80, ...options }),
  type: 'text',
})

/** One paragraph. */
export const textField = (name: string, label: string, options?: CopyOptions): TextareaField => ({
  ...copyField(name, label, { max: 500, ...options }),
  type: 'textarea',
})

/** Read with `linesOf`. */
export const paragraphsField = (name: string, label: string, options?: CopyOptions) =>
  textField(name, label, { max: 3000, description: 'Each line is a paragraph.', ...options })

/** Read with `linesOf`. */
export const linesField = (name: string, label: string, options?: CopyOptions) =>
  textField(name, label, { max: 1500, description: 'One point on each line.', ...options })

interface RowOptions {
  /** What one row is called, as in "Add question". */
  row: string
  maxRows: number
  description?: string
}

/** Collapsed rows, each labelled by its `title` field. Read with `rowsOf`. */
export const rowsField = (
  name: string,
  label: string,
  { row, maxRows, description }: RowOptions,
  fields: Field[],
): ArrayField => ({
  name,
  label,
  type: 'array',
  labels: { singular: row, plural: label },
  maxRows,
  admin: {
    description,
    initCollapsed: true,
    disableListColumn: true,
    disableListFilter: true,
    components: {
      RowLabel: { path: '@/admin/catalogue/row-title#RowTitle', clientProps: { row } },
    },
  },
  fields,
})

/** Rows of a `title` and a `text`. */
export const pointsField = (name: string, label: string, options: RowOptions, more: Field[] = []) =>
  rowsField(name, label, options, [
    lineField('title', 'Title', { required: true }),
    textField('text', 'Text', { required: true }),
    ...more,
  ])

/** `seoTitle`, `seoDescription` and `keywords`; read the last with `keywordsOf`. */
export const searchFields = ({ required = false } = {}): Field[] => [
  lineField('seoTitle', 'Title in search results', {
    description: 'The clinic’s name is added after it.',
  }),
  textField('seoDescription', 'Description in search results', {
    max: 300,
    required,
    description: 'Also shown when the page is shared. About 150 characters fit.',
  }),
  lineField('keywords', 'Keywords', { max: 300, description: 'With commas between them.' }),
]

const inSidebar = (name: string, Field: string): Field => ({
  name,
  type: 'ui',
  admin: { position: 'sidebar', disableListColumn: true, components: { Field } },
})

/** The cure-claim advice on every text of the form, and the list of placeholders. */
export const copyAdviceFields = () => [
  inSidebar('claimAdvice', '@/admin/catalogue/claim-advice#ClaimAdvice'),
  inSidebar('placeholderHelp', '@/admin/catalogue/placeholder-help#PlaceholderHelp'),
]
