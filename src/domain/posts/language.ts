export const POST_LANGUAGES = {
  en: 'English',
  ur: 'Urdu',
  hi: 'Hindi',
  kn: 'Kannada',
  ar: 'Arabic',
} as const
export type PostLanguage = keyof typeof POST_LANGUAGES
type Direction = 'ltr' | 'rtl'

const SCRIPTS = [
  // First, so that it wins a tie: Urdu borrows English words far more often than the reverse.
  ['ur', /\p{sc=Arabic}/u],
  ['hi', /\p{sc=Devanagari}/u],
  ['kn', /\p{sc=Kannada}/u],
  ['en', /\p{sc=Latin}/u],
] as const
/** Letters that Urdu has and Arabic lacks. */
const URDU_LETTER = /[ٹڈڑںھہےگکیپچژ]/

/** By the script of most of the words. Text without letters has none. */
function scriptOf(text: string) {
  const words = text.match(/\p{L}[\p{L}\p{M}]*/gu) ?? []
  const counts = SCRIPTS.map(([, script]) => words.filter((word) => script.test(word)).length)
  const most = Math.max(...counts)
  return most > 0 ? SCRIPTS[counts.indexOf(most)]?.[0] : undefined
}

export function languageOf(text: string): PostLanguage | undefined {
  const script = scriptOf(text)
  return script === 'ur' && !URDU_LETTER.test(text) ? 'ar' : script
}

/** A paragraph's own language. A few words of Urdu can be spelt like Arabic, so those follow the post. */
export function paragraphLanguage(text: string) {
  const language = languageOf(text)
  return language === 'ar' ? undefined : language
}

/**
 * The chosen or pasted direction, else that of most of the words; `dir="auto"` goes by the first.
 * Google Docs marks all-Urdu paragraphs left to right by default, which nobody means.
 */
export function directionOf(text: string, chosen?: Direction | null): Direction | undefined {
  const script = scriptOf(text)
  if (script === 'ur' && !/\p{sc=Latin}/u.test(text)) return 'rtl'
  return chosen ?? (script && (script === 'ur' ? 'rtl' : 'ltr'))
}

/** The `dir` and `lang` attributes for a piece of text. */
export function textAttributes(text: string, chosen?: Direction | null) {
  const dir = directionOf(text, chosen)
  return { dir, lang: dir === 'rtl' && URDU_LETTER.test(text) ? 'ur' : paragraphLanguage(text) }
}
