import tlds from 'tlds' with { type: 'json' }

const MAX_CHARACTERS = 80
const MAX_WORDS = 6

const RESERVED_TLDS = ['example', 'invalid', 'local', 'localhost', 'onion', 'test']
const TLDS = new Set([...tlds, ...RESERVED_TLDS])

/** "S/o" (son of) and its kin, often typed straight before the next name. */
const RELATION = /^\(?[SDWCH]\/O\b[.:]?/i
/** An initial, or a word such as "bin". These do not count towards the length. */
const CONNECTOR = /^(?:(?:\p{Lu}\.?){1,2}|[Bb]int?e?|[Aa]l)$/u
const WORD = /^(?!.*\.\.)\(?[\p{L}\p{M}\p{Cf}'‘’`.-]+\)?,?$/u
/** "S.Bharti" and "Ramesh.BS" are ordinary names, although they end as a web address can. */
const WITH_INITIALS = /^(?:(?:\p{Lu}\.)+\p{Lu}\p{Ll}{2,}|\p{Lu}\p{Ll}+\.\p{Lu}{2})$/u

function looksLikeALink(word: string) {
  const [first, ...rest] = word
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}/gu, '')
    .split('.')
  return first === 'www' || rest.some((part) => TLDS.has(/^[\p{L}\p{M}]+/u.exec(part)?.[0] ?? ''))
}

/**
 * The name to put in a mail, or null. Anyone can book with any name and anyone's address, so text
 * that could be a message or a link is left out.
 */
export function nameForMail(name: string) {
  const words = name
    .split(' ')
    .flatMap((word) =>
      WITH_INITIALS.test(word) && looksLikeALink(word) ? word.split(/(?<=\.)/) : word,
    )
  const proper = words
    .map((word) => word.replace(RELATION, ''))
    .filter((word) => word && !CONNECTOR.test(word))
  const isName =
    name.length <= MAX_CHARACTERS &&
    /\p{L}/u.test(name) &&
    proper.length <= MAX_WORDS &&
    proper.every((word) => WORD.test(word) && !looksLikeALink(word)) &&
    !words.some((word) => RELATION.test(word) && looksLikeALink(word))
  return isName ? words.join(' ') : null
}
