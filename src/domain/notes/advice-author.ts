import { looksLikeSameName } from '@/domain/patients/identity'
import { FIRST_ACCOUNT_NAME } from '@/domain/staff/first-account'

/** Who wrote the advice, or null for the clinic's doctor, whose registration must not go on another's. */
export function otherAuthor(
  writtenBy: string | null | undefined,
  doctor: string | null | undefined,
) {
  if (!writtenBy || writtenBy === FIRST_ACCOUNT_NAME) return null
  return doctor && looksLikeSameName(writtenBy, doctor) ? null : writtenBy
}
