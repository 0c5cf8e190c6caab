// A post is stored with an indexed list of its words, and a search looks up the start of each.

const LONGEST_WORD = 24
const MOST_TERMS = 8

/** Marks a word of the title or the tags. */
export const IN_TITLE = '#'

/** Apostrophes, invisibles, Latin accents, and Arabic script's optional vowels and stretching. */
const IGNORED = /['’\p{Cf}\u0640]|[\u0300-\u036f]|[\u064b-\u065f]|\u0670/gu
/** What an Arabic keyboard types for an Urdu letter. */
const URDU_LETTERS: Record<string, string> = { ي: 'ی', ى: 'ی', ك: 'ک', ه: 'ہ', ة: 'ہ', ۃ: 'ہ' }

function wordsIn(text: string) {
  const words = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(IGNORED, '')
    .replace(/\p{sc=Arabic}/gu, (letter) => URDU_LETTERS[letter] ?? letter)
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu)
  return [...new Set(words)].map((word) => Array.from(word).slice(0, LONGEST_WORD).join(''))
}

export interface SearchablePost {
  title?: string | null
  tags?: string[] | null
  searchText?: string | null
}

export function searchWordsOf({ title, tags, searchText }: SearchablePost) {
  const heading = [title, ...(tags ?? [])].join(' ')
  return [
    ...wordsIn(`${heading} ${searchText ?? ''}`),
    ...wordsIn(heading).map((word) => IN_TITLE + word),
  ]
}

/** Each typed word, and its start without an English ending: "remedies" must find "remedy". */
export const searchTerms = (typed: string) =>
  wordsIn(typed)
    .slice(0, MOST_TERMS)
    .map((word) => ({
      word,
      start: word.replace(/(?<=[a-z]{4})(ies|es|ing|ed|y)$|(?<=[a-z]{3})s$/, ''),
    }))
