import { parsePhoneNumberFromString } from 'libphonenumber-js/max'
import { phoneField } from '@/domain/fields'

/** E.164, India by default; undefined unless such a number can exist, which a pattern cannot tell. */
export function toE164(typed: string): string | undefined {
  const digits = phoneField.safeParse(typed).data
  const phone = digits ? parsePhoneNumberFromString(digits, 'IN') : undefined
  return phone?.isValid() ? phone.number : undefined
}

export const formatPhone = (e164: string) =>
  parsePhoneNumberFromString(e164)?.formatInternational() ?? e164
