import { randomBytes, randomInt } from 'node:crypto'

export const newToken = () => randomBytes(24).toString('base64url')

/** No vowels, so it spells no word, and nothing that looks like another character. */
const READABLE = '34679CDFGHJKMNPRTWXY'

export const newReference = () =>
  Array.from({ length: 7 }, () => READABLE.charAt(randomInt(READABLE.length))).join('')
