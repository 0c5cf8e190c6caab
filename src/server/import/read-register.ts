import { clinicClock } from '@/domain/clinic-time'
import { isBlank, readAge, readSex, refuseRow } from '@/domain/import/cells'
import { readDay } from '@/domain/import/dates'
import { matchColumns, SINGLE_FIELDS } from '@/domain/import/headings'
import { contradicts, type RegisterEntry } from '@/domain/import/register-entry'
import { FIELD_LABELS, type RegisterField } from '@/domain/import/report'
import type { Row } from '@/domain/import/table'
import { birthYearFor } from '@/domain/patients/age'
import { identityOf } from '@/domain/patients/identity'
import { cleanLine } from '@/domain/typed-text'
import { phoneIn, readEmail, readName, readPhone } from './people'
import type { TableImport } from './table-import'

/** Less than the fields hold, since a person's rows are joined. */
const LONGEST = { alert: 500, details: 5000, note: 10_000 }

/** Matches the columns that have anything in them, and gives a field's headings. */
function matchRegister({ table, run, found, cell }: TableImport) {
  const used = table.headings.flatMap((heading) => {
    const row = table.rows.find((each) => cell(each, heading))
    return row ? { heading, example: cleanLine(cell(row, heading)).slice(0, 40) } : []
  })
  const fields = matchColumns(
    used.map(({ heading }) => heading),
    run.columns,
  )
  found.columns = used.map((column, index) => ({ ...column, field: fields[index] ?? 'note' }))
  const headingsOf = (wanted: RegisterField) =>
    found.columns.filter(({ field }) => field === wanted).map(({ heading }) => heading)

  const missing = (['name', 'phone'] as const).filter((field) => !fields.includes(field))
  if (missing.length > 0) refuseRow(`Say which column has the ${missing.join(', and which the ')}.`)
  const doubled = SINGLE_FIELDS.find((field) => headingsOf(field).length > 1)
  if (doubled) refuseRow(`Only one column can be “${FIELD_LABELS[doubled]}”.`)
  return headingsOf
}

/** Marks, words, or a space between two whole numbers. */
const BETWEEN_PHONES = /[/,;&\n]|\(?\p{L}[\p{L}\p{M} .:]*\)?|(?<=\d{10}) +(?=[+\d]{10})/u

/** A cell may have two numbers, or say whose one is. The first is the patient's, and the cell is kept too. */
function readPhones(cell: string) {
  const first = cell.split(BETWEEN_PHONES).find((part) => /\p{Nd}/u.test(part))
  const phone = !phoneIn(cell) && phoneIn(first ?? '')
  return phone
    ? { phone, others: [`Phone in the register: ${cleanLine(cell)}`] }
    : { phone: readPhone(cell), others: [] }
}

/** Each person's rows, in the order in which they first appear. */
export async function readRegister(job: TableImport) {
  const headingsOf = matchRegister(job)
  const today = clinicClock(job.deps.now()).date
  const [born, registered] = (['birth-date', 'registered'] as const).map((field) =>
    headingsOf(field)
      .map((heading) => job.dateColumn(heading))
      .at(0),
  )

  function readEntry(row: Row): RegisterEntry {
    const filled = (field: RegisterField) =>
      headingsOf(field)
        .map((heading) => ({ heading, text: job.cell(row, heading) }))
        .filter(({ text }) => !isBlank(text))
    const text = (field: RegisterField) =>
      filled(field)
        .map((each) => each.text)
        .join(' ')
    function lines(field: keyof typeof LONGEST) {
      if (text(field).length > LONGEST[field])
        refuseRow(`“${FIELD_LABELS[field]}” takes ${LONGEST[field]} characters at most.`)
      // "Diabetic: No" says something in a note, and nothing as an alert.
      const all = headingsOf(field).map((heading) => ({ heading, text: job.cell(row, heading) }))
      return (
        field === 'note' ? all.filter((each) => /[\p{L}\p{N}]/u.test(each.text)) : filled(field)
      ).map((each) => `${each.heading}: ${cleanLine(each.text)}`)
    }
    function pastDay(column: typeof born, typed: string) {
      const day = column && typed ? readDay(column, typed) : null
      return day && day > today ? refuseRow(`${column?.heading ?? ''} is in the future.`) : day
    }

    const fullName = readName(`${text('name')} ${text('surname')}`.trim())
    const { phone, others } = readPhones(text('phone'))
    const registeredOn = pastDay(registered, text('registered'))
    const { age, sex: sexInAge } = readAge(text('age'))
    const sex = readSex(text('sex')) ?? sexInAge
    if (sexInAge && sexInAge !== sex)
      refuseRow('The age has another sex in it. Write months in full, as in “6 months”.')
    const year = Number(/^(19|20)\d\d$/.exec(text('birth-date'))?.[0])
    const onlyYear = year <= Number(today.slice(0, 4)) ? year : null
    const birthDate = onlyYear ? null : pastDay(born, text('birth-date'))
    // An age was true when it was written down.
    const byAge = age === null || birthDate ? null : birthYearFor(age, registeredOn ?? today)
    return {
      ...{ fullName, phone, registeredOn, birthDate, sex },
      birthYear: onlyYear ?? byAge,
      email: readEmail(text('email')),
      alert: lines('alert'),
      details: [...others, ...lines('details')],
      note: lines('note'),
    }
  }

  const people = new Map<string, { row: Row; entry: RegisterEntry }[]>()
  await job.readRows((row) => {
    const entry = readEntry(row)
    const theirs = people.get(identityOf(entry)) ?? []
    const namesake = theirs.find((other) => contradicts(other.entry, entry))
    if (namesake)
      refuseRow(
        `Row ${namesake.row.number} has this name and phone, with another sex or date of birth. Correct one or, if they are two people, make the names differ.`,
      )
    theirs.push({ row, entry })
    people.set(identityOf(entry), theirs)
  })
  return [...people.values()]
}
