import { contrast, mixUntil } from '@/domain/brand/colour'
import { emailField } from '@/domain/fields'
import { cleanDigits, cleanLine, cleanParagraphs } from '@/domain/typed-text'
import type { Reader } from './reading'

/** One line with a letter in it. The site adds its own commas, so those at the end are dropped. */
export const wordsUpTo =
  (length: number): Reader =>
  (typed) => {
    const words = cleanLine(typed).replace(/[ ,]+$/, '')
    if (!/\p{L}/u.test(words)) return { problem: 'This needs at least one letter' }
    return words.length <= length ? words : { problem: `Keep this to ${length} characters` }
  }

export const readCompany: Reader = (typed) =>
  wordsUpTo(150)(cleanLine(typed).replace(/^a unit of /i, ''))

/** The name under a quotation, often pasted with its dash. */
export const readAttribution: Reader = (typed) =>
  wordsUpTo(100)(cleanLine(typed).replace(/^[\p{Pd}~ ]+/u, ''))

export const readEmail: Reader = (typed) =>
  emailField.safeParse(typed).data ?? { problem: 'Enter one address, such as care@example.com' }

export const readPinCode: Reader = (typed) =>
  /^(?:pin(?:code)?:?)?([1-9]\d{5})$/i.exec(cleanDigits(typed).replace(/[ -]/g, ''))?.[1] ?? {
    problem: 'A PIN code has six digits, such as 560005',
  }

/** Its form has changed over the years, so only what no certificate would show is refused. */
export const readKpmeNumber: Reader = (typed) => {
  const number = cleanDigits(typed)
    .toUpperCase()
    .replace(/^(KPME\b[ .:]*)?(REG(ISTRATION|N)?\b[ .:]*)?((NO|NUMBER)\b[ .:]*)?(?=\w)/, '')
  return /^(?=.*\d)[A-Z\d][A-Z\d ()./-]{3,39}$/.test(number)
    ? number
    : { problem: 'Copy the number from the KPME certificate: letters and digits' }
}

/** The last character of a GSTIN is Luhn's check digit in base 36. */
function gstinCheckDigit(gstin: string) {
  const total = Array.from(gstin.slice(0, 14), (char, at) => parseInt(char, 36) * (1 + (at % 2)))
    .map((product) => Math.floor(product / 36) + (product % 36))
    .reduce((sum, each) => sum + each)
  return ((36 - (total % 36)) % 36).toString(36).toUpperCase()
}

export const readGstin: Reader = (typed) => {
  const gstin = cleanDigits(typed)
    .toUpperCase()
    .replace(/[ .:-]/g, '')
    .replace(/^GST(IN)?(NO)?/, '')
  if (!/^\d\d[A-Z]{5}\d{4}[A-Z][A-Z\d]{3}$/.test(gstin))
    return { problem: 'A GSTIN has 15 characters: two digits, the PAN, and three more' }
  return gstin.endsWith(gstinCheckDigit(gstin))
    ? gstin
    : { problem: 'One character is wrong: compare it with the certificate' }
}

/** WCAG's AA, for the white words on a button. */
const carriesWhiteText = (colour: string) => contrast(colour, '#ffffff') >= 4.5

export const readMainColour: Reader = (typed) => {
  const digits = /^#?([\da-f]{6}|[\da-f]{3});?$/.exec(cleanLine(typed).toLowerCase())?.[1]
  if (!digits) return { problem: 'Pick a colour, or enter a code such as #6b1e2b' }
  const colour = `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`
  if (carriesWhiteText(colour)) return colour
  const darker = mixUntil(colour, '#000000', carriesWhiteText)
  return { problem: `Too pale for white words to be read on it. Try ${darker} or darker` }
}

const OPENING = /(?<=^|[\s(])["“„«](?=\S)/g
const DOUBLE_MARK = /["“”„«»]/g

/** A quotation without the marks around it, which the site adds. Those inside it stay. */
export function unquote(typed: string): string {
  const text = cleanParagraphs(typed)
  const [, inner, stop = ''] =
    /^["“”„«]([^]*)["“”»]([.!]?)$/.exec(text) ?? /^['‘’]([^]*)['‘’]([.!]?)$/.exec(text) ?? []
  // In “Kind” and “calm”, the first mark inside closes a quotation, so the outer two are no pair.
  if (inner !== undefined && inner.search(DOUBLE_MARK) === inner.search(OPENING))
    return unquote(inner) + stop
  const isLone = text.match(DOUBLE_MARK)?.length === 1
  return isLone ? text.replace(/^["“„«]|["”»]$/, '').trim() : text
}

export const readQuote: Reader = (typed) =>
  unquote(typed) || { problem: 'Enter the patient’s words' }
