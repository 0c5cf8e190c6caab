import { cleanPhone } from '@/domain/typed-text'

// Staff search by the start of a name, or by a whole reference, payment id or phone. Those are stored
// as an indexed list of keys, because a search inside the text would read every appointment.

const LONGEST_PREFIX = 12

const wordsIn = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/['’\p{Cf}]/gu, '')
    .match(/[\p{L}\p{M}\p{N}_]+/gu) ?? []
const prefix = (word: string, length = LONGEST_PREFIX) => Array.from(word).slice(0, length).join('')

/** The last eight digits: the same with or without a country code or a leading 0. */
const phoneKey = (digits: string) => digits.slice(-8)

interface Searchable {
  fullName?: string
  phone?: string
  reference?: string | null
  paymentId?: string | null
}

export function searchKeysOf({ fullName = '', phone = '', reference, paymentId }: Searchable) {
  const starts = wordsIn(fullName).flatMap((word) =>
    Array.from({ length: LONGEST_PREFIX }, (_, index) => prefix(word, index + 1)),
  )
  const endings = [phoneKey(phone), phone.slice(-5), phone.slice(-4)]
  return [
    ...new Set(
      [...starts, ...endings, reference, paymentId].flatMap((key) =>
        key ? key.toLowerCase() : [],
      ),
    ),
  ]
}

/** The keys that a match must all have. */
export function keysToFind(typed: string) {
  const digits = /^\+?(\d+)$/.exec(cleanPhone(typed))?.[1]
  if (digits) return [phoneKey(digits)]
  return wordsIn(typed).map((word) => (word.startsWith('pay_') ? word : prefix(word)))
}
