import { nameKey, nameWords } from './name'

export interface Person {
  fullName: string
  phone: string
}

/** A family shares a phone, so a patient is a phone and a name. */
export const identityOf = ({ fullName, phone }: Person) =>
  `${phone} ${nameKey(fullName) || fullName}`

const TITLES = ['mr', 'mrs', 'ms', 'miss', 'dr', 'smt', 'sri', 'shri', 'master', 'baby']

/** Roman spellings differ mostly in vowels, h and doubled letters. A last vowel tells Salma from Salim. */
const sound = (word: string) =>
  word.replace(/[aeiouyh]/g, '').replace(/(.)\1+/gu, '$1') + (/[aeiouy]h?$/.test(word) ? 'a' : '')

const soundsAlike = (a: string, b: string) =>
  a === b ||
  (a.length === 1 ? b.startsWith(a) : b.length === 1 ? a.startsWith(b) : sound(a) === sound(b))

/** Whether two names could be one person's: "Mohd Irfan" and "Mohammed Irfan K", in any order. */
export function looksLikeSameName(a: string, b: string) {
  if (nameKey(a) === nameKey(b)) return true
  const [fewer = [], more = []] = [a, b]
    .map((name) => nameWords(name).filter((word) => !TITLES.includes(word)))
    .sort((one, other) => one.length - other.length)
  const hasWholeWord = fewer.some(
    (word) => word.length > 1 && more.some((other) => other.length > 1 && soundsAlike(word, other)),
  )
  return (
    hasWholeWord &&
    fewer.every((word) => {
      const match = more.findIndex((other) => soundsAlike(word, other))
      return match >= 0 && more.splice(match, 1).length > 0
    })
  )
}
