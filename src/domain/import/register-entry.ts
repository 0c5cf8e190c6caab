import type { Person } from '@/domain/patients/identity'

export type Sex = 'woman' | 'man' | 'other'

interface Facts {
  email?: string | null
  sex?: Sex | null
  birthDate?: string | null
  birthYear?: number | null
}

/** What a register's row says of a person. */
export interface RegisterEntry extends Person, Facts {
  registeredOn: string | null
  alert: string[]
  details: string[]
  note: string[]
}

interface KeptRecord extends Facts {
  alert?: string | null
  otherDetails?: string | null
  importedFacts?: string[] | null
}

const FACT_LABELS = {
  email: 'Email',
  sex: 'Sex',
  birthDate: 'Date of birth',
  birthYear: 'Year of birth',
} as const
const FACTS = ['email', 'sex', 'birthDate', 'birthYear'] as const

/** Two with one name and phone cannot both have a record, so a likely namesake is not joined. */
export const contradicts = (a: Facts, b: Facts) =>
  (['sex', 'birthDate'] as const).some((fact) => a[fact] && b[fact] && a[fact] !== b[fact])

const withLines = (text: string | null | undefined, lines: string[]) =>
  [...new Set([...(text ? text.split('\n') : []), ...lines])].join('\n') || null

/**
 * What an entry adds to a record. It fills what is empty, and what differs goes with the other details.
 * Each fact is brought once, under its `keyOf`, so that a repeat does not undo what staff changed.
 */
export function joinEntry(
  record: KeptRecord,
  entry: RegisterEntry,
  keyOf: (fact: string) => string,
) {
  const brought = new Set(record.importedFacts)
  const isNew = (fact: string) => !brought.has(keyOf(fact)) && !!brought.add(keyOf(fact))
  const fresh = (part: 'alert' | 'details' | 'note', day = '') =>
    entry[part].filter((line) => isNew(`${part}${day} ${line}`))

  const [facts, details]: [Facts, string[]] = [{}, fresh('details')]
  for (const fact of FACTS) {
    // An age gives another year of birth each year.
    if (!entry[fact] || !isNew(fact === 'birthYear' ? fact : `${fact} ${entry[fact]}`)) continue
    if (!record[fact]) Object.assign(facts, { [fact]: entry[fact] })
    else if (record[fact] !== entry[fact])
      details.push(`${FACT_LABELS[fact]} in the register: ${entry[fact]}`)
  }
  const [alert, note] = [fresh('alert'), fresh('note', entry.registeredOn ?? '')]
  isNew('listed')
  return {
    note,
    addsNothing: brought.size === record.importedFacts?.length,
    fields: {
      ...facts,
      ...(alert.length > 0 && { alert: withLines(record.alert, alert) }),
      ...(details.length > 0 && { otherDetails: withLines(record.otherDetails, details) }),
      importedFacts: [...brought],
    },
  }
}
