import { nameWords } from '@/domain/patients/name'
import { cleanPhone } from '@/domain/typed-text'

// Staff search by the start of a name, the start or end of a phone, a reference or a payment id.
// These are stored as an indexed list of keys, because a search inside the text would read every row.
// A change to the keys needs a migration that calls `rebuildSearchKeys`.

const LONGEST_PREFIX = 12
const SHORTEST_PHONE_PREFIX = 3
/** This many last digits are the same however the country code is written. */
const PHONE_ENDING = 8

const prefix = (word: string) => Array.from(word).slice(0, LONGEST_PREFIX).join('')

function prefixesOf(text: string) {
  let start = ''
  return Array.from(prefix(text), (character) => (start += character))
}

/** Prefixes run on into the next words, so that "KS" finds "K. S." and "Dsouza" finds "D'Souza". */
const nameKeys = (name: string) =>
  nameWords(name).flatMap((_, index, words) => {
    const rest = words.slice(index).join('')
    return [...prefixesOf(rest), rest]
  })

const phoneKeys = (e164: string) => [
  ...prefixesOf(e164.replace(/^\+(91)?/, '')).slice(SHORTEST_PHONE_PREFIX - 1),
  ...[PHONE_ENDING, 5, 4].map((length) => e164.slice(-length)),
]

export interface Searchable {
  fullName?: string
  phone?: string
  reference?: string | null
  paymentId?: string | null
}

export function searchKeysOf({ fullName = '', phone = '', reference, paymentId }: Searchable) {
  const keys = [...nameKeys(fullName), ...phoneKeys(phone), reference, paymentId]
  return [...new Set(keys.flatMap((key) => (key ? key.toLowerCase() : [])))]
}

/** The digits could be a number's end, or its start after a 0 or a country code. */
function phoneReadings(typed: string) {
  const digits = typed.replace('+', '')
  const mayHaveCountryCode = typed.startsWith('+') || digits.length > 5
  return [
    digits,
    digits.replace(mayHaveCountryCode ? /^0{0,2}(91)?0?/ : /^0/, ''),
    digits.replace(/^0/, ''),
    digits.slice(-PHONE_ENDING),
  ]
}

/** A row matches if it has one of the `anyOf` keys, or every one of the `allOf` keys. */
export function keysToFind(typed: string) {
  const phone = cleanPhone(typed)
  if (/^\+?\d+$/.test(phone)) return { anyOf: [...new Set(phoneReadings(phone))], allOf: [] }
  const paymentId = /pay_\w+/i.exec(typed)?.[0]
  if (paymentId) return { anyOf: [paymentId.toLowerCase()], allOf: [] }
  const words = nameWords(typed)
  return { anyOf: [words.join('')], allOf: words.map(prefix) }
}
