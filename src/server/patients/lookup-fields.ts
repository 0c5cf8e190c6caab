import { searchKeysOf } from '@/domain/appointments/search-keys'
import { identityOf, type Person } from '@/domain/patients/identity'

interface Named extends Person {
  number: number
  /** What else they have been booked as, with the number of a record that was merged into theirs. */
  aliases?: (Person & { number?: number | null })[] | null
}

/** The stored keys by which a booking and a search find a patient. */
export function lookupFields(patient: Named) {
  const all = [patient, ...(patient.aliases ?? [])]
  return {
    identities: [...new Set(all.map(identityOf))],
    searchKeys: [
      ...new Set(
        all.flatMap(({ fullName, phone, number }) =>
          searchKeysOf({ fullName, phone, reference: number?.toString() }),
        ),
      ),
    ],
  }
}
