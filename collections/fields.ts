import type { Field, FieldHook, NumberField, SelectField, TextField } from 'payload'
import { toWords } from 'payload/shared'
import { searchKeysOf } from '@/domain/appointments/search-keys'
import { formatTime, isDay } from '@/domain/clinic-time'
import { FEE_STATES } from '@/domain/money/fee'
import { INVALID_PHONE } from '@/domain/fields'
import { QUARTER_HOURS, timesEvery } from '@/domain/schedule/spans'
import { toE164 } from '@/server/phone'
import { serverSet } from './access'

type TextOptions = Pick<TextField, 'name' | 'label' | 'required' | 'index' | 'admin' | 'access'>

/** For a field's `admin`: in no list's columns or filters. */
export const unlisted = { disableListColumn: true, disableListFilter: true }

/** A field that only the server sets, and no screen shows. */
export const internal = { access: serverSet, admin: { hidden: true, ...unlisted } }

/** Stores what `clean` makes of the typed text; text that it rejects stays, for `validate` to refuse. */
export function cleanedText(
  options: TextOptions,
  clean: (typed: string) => string | undefined,
  message: string,
  mayBeEmpty: (stored?: string) => boolean = () => !options.required,
): TextField {
  const tidy: FieldHook = ({ value }: { value?: unknown }) =>
    typeof value === 'string' ? (clean(value) ?? value) : value
  return {
    ...options,
    type: 'text',
    hooks: { beforeValidate: [tidy] },
    validate: (value: string | null | undefined, { previousValue }: { previousValue?: string }) =>
      // What an earlier release accepted must not block saving the rest of the record.
      (value ? value === previousValue || !!clean(value) : mayBeEmpty(previousValue)) || message,
  }
}

/** A required phone that a privacy request emptied may stay empty. */
export const phoneField = (options: TextOptions) =>
  cleanedText(
    { ...options, admin: { components: { Cell: '@/admin/cells#PhoneCell' }, ...options.admin } },
    toE164,
    INVALID_PHONE,
    (stored) => !options.required || stored === '',
  )

/** Text, not Payload's date: its picker shifts the day by the browser's offset. */
export const dayField = (options: TextOptions): TextField => ({
  custom: { filterByDay: true },
  ...cleanedText(
    {
      ...options,
      admin: {
        ...options.admin,
        components: { Field: '@/admin/fields/day-field#DayField', Cell: '@/admin/cells#DayCell' },
      },
    },
    (typed) => (isDay(typed) ? typed : undefined),
    'Enter a date as YYYY-MM-DD',
  ),
})

const timeOptions = (times: string[]) => times.map((value) => ({ value, label: formatTime(value) }))

const anyString: SelectField['typescriptSchema'] = [() => ({ type: 'string' })]

export const timeOfDayField = (
  options: Pick<SelectField, 'name' | 'label' | 'required' | 'admin'>,
): SelectField => ({
  ...options,
  type: 'select',
  options: timeOptions(QUARTER_HOURS),
  typescriptSchema: [() => ({ type: options.required ? 'string' : ['string', 'null'] })],
})

/** A number from a short list, each with its words. */
export const numberChoiceField = (
  { admin, ...options }: Pick<NumberField, 'name' | 'label' | 'defaultValue' | 'admin'>,
  choices: [value: number, label: string][],
): NumberField => ({
  ...options,
  type: 'number',
  validate: (value: number | null | undefined) =>
    choices.some(([choice]) => choice === value) ||
    `Choose one of ${choices.map(([choice]) => choice).join(', ')}`,
  admin: {
    ...admin,
    components: {
      Field: {
        path: '@/admin/fields/plain-select#PlainSelect',
        clientProps: { options: choices.map(([value, label]) => ({ value, label })) },
      },
    },
  },
})

export const wholeNumberField = (
  options: Pick<NumberField, 'name' | 'label' | 'required' | 'defaultValue' | 'admin'>,
  unit: string,
  [least, most]: [number, number],
): NumberField => ({
  ...options,
  type: 'number',
  validate: (value: number | null | undefined) =>
    (typeof value === 'number'
      ? Number.isInteger(value) && least <= value && value <= most
      : !options.required) || `Enter whole ${unit}, from ${least} to ${most}`,
})

/** Staff read and type rupees; the document holds paise. */
export const RUPEES = {
  Field: '@/admin/fields/rupees-field#RupeesField',
  Cell: '@/admin/cells#RupeesCell',
  Diff: '@/admin/fields/rupees-diff#RupeesDiff',
}

export function paiseField(
  options: Pick<NumberField, 'name' | 'label' | 'required' | 'defaultValue' | 'admin' | 'access'>,
  least = 0,
): NumberField {
  return {
    ...options,
    type: 'number',
    validate: (value: number | null | undefined) =>
      (typeof value === 'number' ? Number.isInteger(value) && value >= least : !options.required) ||
      `Enter an amount of ₹${least / 100} or more`,
    admin: {
      ...options.admin,
      components: RUPEES,
    },
  }
}

export const wordOptions = (values: string[]) =>
  values.map((value) => ({ value, label: toWords(value) }))

export const feeStateOptions = Object.entries(FEE_STATES).map(([value, label]) => ({
  value,
  label,
}))

export const seatsField = (
  options: Pick<NumberField, 'required' | 'defaultValue' | 'admin'>,
): NumberField => ({
  ...options,
  name: 'seatsPerSlot',
  label: 'Patients at a time',
  type: 'number',
  validate: (value: number | null | undefined) =>
    (typeof value === 'number' ? Number.isInteger(value) && value >= 1 : !options.required) ||
    'Enter a whole number, 1 or more',
})

export const minutesField = (
  options: Pick<NumberField, 'name' | 'label' | 'required' | 'defaultValue' | 'admin'>,
  range: [number, number] = [5, 480],
) => wholeNumberField(options, 'minutes', range)

const HALF_HOURS = timeOptions(timesEvery(30))

export const periodFields: Field = {
  type: 'row',
  fields: [
    {
      name: 'opens',
      type: 'select',
      required: true,
      options: HALF_HOURS,
      typescriptSchema: anyString,
    },
    {
      name: 'closes',
      type: 'select',
      required: true,
      options: HALF_HOURS,
      typescriptSchema: anyString,
      validate: (
        closes: string | null | undefined,
        { siblingData }: { siblingData: { opens?: string } },
      ) =>
        HALF_HOURS.some(({ value }) => value === closes && value > (siblingData.opens ?? '')) ||
        'Choose a closing time after the opening time',
    },
  ],
}

export const createdAtField = (label: string): Field => ({
  name: 'createdAt',
  label,
  type: 'date',
  index: true,
  access: serverSet,
  custom: { filterByDay: true },
  admin: { condition: () => false, disableBulkEdit: true },
})

/** Name it in `listSearchableFields`. With `from`, saves through Payload keep it current. */
export const searchKeysField = (label: string, from?: 'name'): Field => ({
  name: 'searchKeys',
  label,
  type: 'text',
  hasMany: true,
  access: serverSet,
  admin: { hidden: true, disableListColumn: true, disableListFilter: true },
  hooks: {
    beforeChange: from && [
      ({ siblingData }: { siblingData: { name?: string } }) =>
        searchKeysOf({ fullName: siblingData[from] }),
    ],
  },
})

export const actionsColumn = (Cell: string): Field => ({
  name: 'actions',
  label: 'Actions',
  type: 'ui',
  // Without the condition Payload also renders the cell on the edit form, where it has no row.
  admin: { components: { Cell }, condition: () => false },
})

export const panel = (name: string, component: string): Field => ({
  name,
  type: 'ui',
  admin: { components: { Field: component }, disableListColumn: true },
})

/** At the top of a form whose saving can leave booked visits without a time or a practitioner. */
export const touchedVisits = panel('touchedVisits', '@/admin/desk/touched-visits#TouchedVisits')

/** Export, deleting a selection, and the list's own words for being empty. */
export const listTools = (empty: string) => ({
  beforeListTable: [
    '@/admin/lists/list-tools#ListTools',
    { path: '@/admin/lists/empty-list#EmptyList', clientProps: { message: empty } },
  ],
})
