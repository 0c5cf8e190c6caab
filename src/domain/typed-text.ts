// What keyboards, autofill and pasting add to text without the writer seeing it.

/** Direction marks and other invisibles. The joiners stay: Urdu and Kannada spell with them. */
const INVISIBLE = /(?![\u200c\u200d])\p{Cf}|(?!\s)\p{Cc}/gu

const visible = (text: string) => text.normalize('NFC').replace(INVISIBLE, '')

export const cleanLine = (text: string) => visible(text).replace(/\s+/g, ' ').trim()

export const cleanParagraphs = (text: string) => visible(text).replace(/\r\n?/g, '\n').trim()

export function cleanEmail(text: string) {
  const line = cleanLine(text.normalize('NFKC')).toLowerCase()
  const address = /^[^<>@]*<([^<>]+)>$/.exec(line)?.[1] ?? line
  return address
    .replace(/^mailto:/, '')
    .replace(/ ?@ ?/, '@')
    .replace(/[.,;]$/, '')
}

/** Zero in the Arabic, Urdu and Indian scripts; each script's other digits follow it. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66]

function asciiDigit(digit: string) {
  const code = digit.charCodeAt(0)
  const zero = ZEROS.find((start) => start <= code && code < start + 10)
  return zero ? String(code - zero) : digit
}

export const cleanDigits = (text: string) =>
  cleanLine(text.normalize('NFKC')).replace(/\p{Nd}/gu, asciiDigit)

/** Leaves a leading plus and the digits; anything that is not mere spacing stays, to be refused. */
export function cleanPhone(text: string) {
  return cleanDigits(text)
    .replace(/^tel:/i, '')
    .replace(/[\s().\u2212\p{Pd}\p{Cf}]/gu, '')
}
