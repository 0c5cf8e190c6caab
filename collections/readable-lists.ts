import type { CollectionConfig, Field, Plugin } from 'payload'
import { resolveListQuery } from './list-query'
import { dayFilterField } from './day-filter'

/** Payload's own cells show `true`, an id for a deleted record, and the browser's clock. */
const CELLS: Partial<Record<Field['type'], string>> = {
  checkbox: '@/admin/cells#YesNoCell',
  date: '@/admin/cells#InstantCell',
  relationship: '@/admin/lists/record-cell#RecordCell',
}

/** `noLabel` fills an empty cell. Numbers and dates share the operators. */
export const LIST_TRANSLATIONS = {
  general: { true: 'Yes', false: 'No', noLabel: '—' },
  operators: {
    isLessThan: 'is before / under',
    isGreaterThan: 'is after / over',
    isLessThanOrEqualTo: 'is on or before / at most',
    isGreaterThanOrEqualTo: 'is on or after / at least',
  },
}

function mapColumns(fields: Field[], change: (field: Field) => Field): Field[] {
  return fields.map((field) => {
    if (field.type === 'row' || field.type === 'collapsible')
      return { ...field, fields: mapColumns(field.fields, change) }
    if (field.type !== 'tabs') return change(field)
    const tabs = field.tabs.map((tab) => ({ ...tab, fields: mapColumns(tab.fields, change) }))
    return { ...field, tabs }
  })
}

const withAdmin = (field: Field, admin: object): Field =>
  Object.assign({}, field, { admin: { ...field.admin, ...admin } })

function withCell(field: Field) {
  const Cell = 'hasMany' in field && field.hasMany ? undefined : CELLS[field.type]
  return Cell ? withAdmin(field, { components: { Cell, ...field.admin?.components } }) : field
}

function withRowSelection({ admin, disableBulkEdit, disableBulkDelete }: CollectionConfig) {
  const marker = {
    path: '@/admin/lists/row-selection#RowSelection',
    clientProps: { bulkEdit: !disableBulkEdit, bulkDelete: !disableBulkDelete },
  }
  const afterListTable = [...(admin?.components?.afterListTable ?? []), marker]
  return { ...admin, components: { ...admin?.components, afterListTable } }
}

function makeReadable(collection: CollectionConfig): CollectionConfig {
  const filters: Field[] = []
  const fields = mapColumns(collection.fields, (field) => {
    if (!field.custom?.filterByDay || (field.type !== 'text' && field.type !== 'date'))
      return withCell(field)
    filters.push(dayFilterField(field))
    return withAdmin(withCell(field), { disableListFilter: true })
  })
  const beforeOperation = [...(collection.hooks?.beforeOperation ?? []), resolveListQuery]
  return {
    ...collection,
    admin: withRowSelection(collection),
    fields: [...fields, ...filters],
    hooks: { ...collection.hooks, beforeOperation },
  }
}

/** Gives every list cells in plain words, filters by the clinic's day, and search by stored keys. */
export const readableLists: Plugin = (config) => ({
  ...config,
  collections: config.collections?.map(makeReadable),
})
