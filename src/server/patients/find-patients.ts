import type { Filter } from 'mongodb'
import { keysToFind } from '@/domain/appointments/search-keys'
import { looksLikeSameName } from '@/domain/patients/identity'
import { cleanDigits } from '@/domain/typed-text'
import type { StoredPatient } from '@/server/db/documents'
import type { Deps } from '@/server/deps'

const SUGGESTIONS = 8
/** Also as it is printed: "No. 12". */
const PATIENT_NUMBER = /^(?:no\.?|#)? ?(\d{1,7})$/i

/** By the start of a name, the start or end of a phone, or a number. Whoever has that number comes first. */
export async function suggestPatients({ db }: Deps, typed: string) {
  const { anyOf, allOf } = keysToFind(typed)
  const number = PATIENT_NUMBER.exec(cleanDigits(typed))?.[1]
  const find = (filter: Filter<StoredPatient>) =>
    db.patients
      .find(
        { ...filter, erasedAt: null },
        { projection: { searchKeys: 0 }, sort: { fullName: 1 }, limit: SUGGESTIONS },
      )
      .toArray()
  const found = await Promise.all([
    number ? find({ number: Number(number) }) : [],
    find({ searchKeys: { $in: anyOf } }),
    allOf.length > 1 ? find({ searchKeys: { $all: allOf } }) : [],
  ])
  return [...new Map(found.flat().map((each) => [each._id.toHexString(), each])).values()].slice(
    0,
    SUGGESTIONS,
  )
}

/** A record, or the one that a booking would make. */
export type Candidate = Pick<StoredPatient, '_id' | 'fullName' | 'phone'> & Partial<StoredPatient>

const namesOf = ({ fullName, aliases }: Candidate) => [
  fullName,
  ...(aliases ?? []).map((each) => each.fullName),
]

/** A name alone is too common to go by, so a phone, an address or a birth date must agree too. */
function isLikelyDouble(a: Candidate, b: Candidate) {
  const shares = (['phone', 'email', 'birthDate'] as const).some(
    (fact) => a[fact] && a[fact] === b[fact],
  )
  const differs = (['sex', 'birthDate'] as const).some(
    (fact) => a[fact] && b[fact] && a[fact] !== b[fact],
  )
  const toldApart =
    a.distinctFrom?.some((id) => id.equals(b._id)) || b.distinctFrom?.some((id) => id.equals(a._id))
  return (
    shares &&
    !differs &&
    !toldApart &&
    namesOf(a).some((one) => namesOf(b).some((other) => looksLikeSameName(one, other)))
  )
}

/** Gives a function from any of these patients to the others on their phone, and to their likely doubles. */
export async function readRelated(
  { db }: Deps,
  patients: Candidate[],
  only: Filter<StoredPatient> = {},
) {
  const given = (fact: 'phone' | 'email' | 'birthDate') => ({
    [fact]: { $in: patients.flatMap((each) => each[fact] || []) },
  })
  const related = await db.patients
    .find(
      { ...only, erasedAt: null, $or: [given('phone'), given('email'), given('birthDate')] },
      { projection: { searchKeys: 0 } },
    )
    .toArray()
  related.sort((a, b) => a.number - b.number)
  return (patient: Candidate) => {
    const others = related.filter(({ _id }) => !_id.equals(patient._id))
    return {
      family: others.filter(({ phone }) => phone === patient.phone),
      doubles: others.filter((other) => isLikelyDouble(patient, other)),
    }
  }
}
