import type { PractitionerChoice } from './practitioner'

/** Whom a patient asked for: 'woman', 'man' or a practitioner's id. Null is anyone. */
export type Preference = string | null

export const PREFERENCE = /^(woman|man|[\da-f]{24})$/
export const UNKNOWN_PRACTITIONER = 'Please choose a practitioner from the list'

export const isByName = (preference: Preference | undefined) =>
  !!preference && preference !== 'woman' && preference !== 'man'

/** Of an appointment. One from before `askedFor` has only the tick. */
export const preferenceOf = (visit: {
  askedFor?: string | null
  womanPractitioner?: boolean | null
}): Preference => visit.askedFor || (visit.womanPractitioner ? 'woman' : null)

/** Of a booking form, or of a question about free times. */
export const preferenceIn = (form: { practitioner?: string | null; womanPractitioner?: boolean }) =>
  preferenceOf({ askedFor: form.practitioner, womanPractitioner: form.womanPractitioner })

export const suits = ({ id, sex }: PractitionerChoice, preference: Preference) =>
  !preference || preference === sex || preference === id

/** 'A woman practitioner', or the name. Null for anyone. */
export function describePreference(preference: Preference, practitioners: PractitionerChoice[]) {
  if (isByName(preference)) return practitioners.find(({ id }) => id === preference)?.name ?? null
  return preference && `A ${preference === 'man' ? 'male' : 'woman'} practitioner`
}
