import { nameWords } from '@/domain/patients/name'
import type { RegisterField, TableKind } from './report'

/** "Full Name", "full_name" and "fullName" are one heading. */
export const headingKey = (heading: string) => nameWords(heading).join('')

/** The two columns that a file of refused rows adds, and an import of it passes over. */
export const REFUSED_HEADINGS = ['Why refused', 'Row in the original']

/** Which of the earlier site's tables has these headings, if any. */
export function earlierTableOf(headings: string[]): TableKind | null {
  const keys = headings.map(headingKey)
  const has = (...wanted: string[]) => wanted.every((key) => keys.includes(key))
  if (has('abandonmentreason') || has('sessionid', 'paymentstatus')) return 'abandoned_payments'
  if (has('slug', 'title') || has('slug', 'content') || has('title', 'content')) return 'blogs'
  if (has('message', 'email') && (has('subject') || !has('phone'))) return 'contact_submissions'
  const isPaid = has('paymentid') || has('consultationfeepaid')
  return isPaid || has('fullname', 'date', 'time', 'service') ? 'appointments' : null
}

/** The first that fits a heading's key wins. What may be clinical must not default to the desk's view. */
const USUAL_HEADINGS: [RegisterField, RegExp][] = [
  ['ignore', /^(s|sl|sr|serial)(no|num|number)$/],
  ['surname', /^(last|sur|family)name$/],
  [
    'name',
    /^((patients?|pt|clients?|customer|full|first|given)*name(of(the)?patient)?|patient|naam|नाम|ಹೆಸರು|نام)$/,
  ],
  ['email', /^(patients?)?e?mail(id|address)?$/],
  [
    'phone',
    /^(patients?|primary)?(mobile|mob|cell|phone|ph|telephone|tel|contact|whatsapp|मोबाइल|फोन|ಮೊಬೈಲ್|ಫೋನ್|فون|موبائل)+(no|num|number)?\d?$/,
  ],
  ['birth-date', /^(dob|dateofbirth|birthdate|birthday|born)([dmy]{6,})?$/],
  ['age', /^age(in)?(years|yrs|y)?(sex|gender)?$|^(sex|gender)age$/],
  ['sex', /^(sex|gender)(mf)?$|^mf$/],
  [
    'registered',
    /^(date|(dateof)?(reg|regn|registration|registered|firstvisit|joining|joined|created)(date|on|at)?)$/,
  ],
  ['alert', /alert|allerg|warning|caution/],
  [
    'details',
    /address|^area|locality|city|town|state$|pin|occupation|profession|refer|source|father|husband|mother|spouse|guardian|phone|mobile|contact|language|^(patient|file|card|reg|regn|registration|op|opd|mr|uh)?(id|no|number)$|mrn/,
  ],
]

/** These take one column; a second that fits goes with the other details. */
export const SINGLE_FIELDS: RegisterField[] = [
  'phone',
  'email',
  'sex',
  'age',
  'birth-date',
  'registered',
]

export const usualFieldOf = (heading: string) =>
  USUAL_HEADINGS.find(([, pattern]) => pattern.test(headingKey(heading)))?.[0]

/** The field for each heading: the owner's choice, else the usual one, else a note that only clinicians see. */
export function matchColumns(headings: string[], chosen: Record<string, RegisterField> = {}) {
  const choices = new Map(Object.entries(chosen).map(([name, field]) => [headingKey(name), field]))
  const corrected = headings.map((heading) => choices.get(headingKey(heading)))
  const taken = new Set(corrected)
  return headings.map((heading, index): RegisterField => {
    const usual = usualFieldOf(heading) ?? 'note'
    const isSecond = taken.has(usual) && (usual === 'name' || SINGLE_FIELDS.includes(usual))
    const field = corrected[index] ?? (isSecond ? 'details' : usual)
    taken.add(field)
    return field
  })
}
