/** A name's words in lower case, without punctuation or the accents of Latin letters. */
export const nameWords = (name: string): string[] =>
  name
    .replace(/\p{Cf}/gu, '')
    // Unicode counts these apostrophes as letters.
    .replace(/[ʻʼ]/g, ' ')
    .normalize('NFKD')
    .toLowerCase()
    // Only this block of marks: an Indian script's vowel signs are part of the spelling.
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []

/** What is compared: "K. S. Nagaraj" and "ks nagaraj" have one key, as do "D'Souza" and "D Souza". */
export const nameKey = (name: string) => nameWords(name).join('')

/** Text with no letter or digit, such as "..", is the same as no other name. */
export function sameName(a: string, b: string) {
  const key = nameKey(a)
  return key !== '' && key === nameKey(b)
}
