import { wordsOf } from './post'
import { slugify } from './slug'

interface PostDraft {
  title: string
  slug: string
  description: string
  focusKeyword: string
  text: string
}

/** Conditions from the Schedule of the Drugs and Magic Remedies Act, 1954, in today's words. */
const SCHEDULED =
  /\b(diabet\w+|blood sugar|obes\w+|weight loss|heart (?:disease|problem)s?|blood pressure|hypertension|rheumat\w+|arthritis|cancer|tumou?rs?|epilepsy|fits|paralysis|infertility|sterility|impoten\w+|(?:kidney|gall|bladder) ?stones?|cataract|glaucoma|goitre|leucoderma|vitiligo|tuberculosis|asthma|menstrual \w+|ulcers?|deafness|blindness|appendicitis|pneumonia|typhoid|lepro\w+)\b/i
const REMEDY =
  /\b(treat(?:s|ed|ing|ment)?|heal(?:s|ed|ing)?|remed\w+|reverse\w*|control\w*|manag\w+|lower\w*|reduc\w+|prevent\w*|reliev\w+|relief|improv\w+|good for|helps?)\b/i
const PROMISE =
  /\b(cur(?:e|es|ed|ing)|guarantee\w*|miracle\w*|miraculous|permanent(?:ly)? (?:relief|solution|heal\w*)|100 ?% (?:safe|effective|results?)|no side[- ]effects?)\b/i
const DENIAL = /\b(not|never|cannot|no|nor)\b|n['’]t\b/i

const promises = (sentence: string) => {
  const at = sentence.search(PROMISE)
  return at >= 0 && !DENIAL.test(sentence.slice(Math.max(0, at - 30), at))
}

/** Sentences that a person should read again before they are published. It knows English only. */
export function legalWarnings(text: string, heading = '') {
  return text.split(/(?<=[.!?])\s+|\n/).flatMap((sentence) => {
    if (promises(sentence)) return { sentence, why: 'This reads as a promise of a cure.' }
    const condition = SCHEDULED.exec(`${sentence} ${heading}`)?.[0]
    return condition && REMEDY.test(sentence)
      ? {
          sentence,
          why: `The 1954 Act forbids advertising a remedy for “${condition}”. Describe the consultation, not a result.`,
        }
      : []
  })
}

function lengthAdvice(what: string, text: string, least: number, most: number) {
  const { length } = text
  const good = least <= length && length <= most
  return {
    good,
    text: good
      ? `The ${what} is a good length.`
      : `The ${what} has ${length} characters; aim for ${least} to ${most}.`,
  }
}

export function searchAdvice({ title, slug, description, focusKeyword, text }: PostDraft) {
  const words = wordsOf(text)
  const lengths = [
    lengthAdvice('title', title, 30, 60),
    lengthAdvice('meta description', description, 120, 160),
    {
      good: words.length >= 300,
      text: `The text has ${words.length} words${words.length >= 300 ? '.' : '; 300 or more answer a question better.'}`,
    },
  ]
  const keyword = slugify(focusKeyword)
  if (!keyword)
    return [
      ...lengths,
      { good: false, text: 'Add a focus keyword on the SEO tab: what a patient would search for.' },
    ]

  const places = {
    title,
    slug,
    'meta description': description,
    'first 100 words': words.slice(0, 100).join(' '),
  }
  const plain = (phrase: string) =>
    `-${phrase
      .split(/[\s-]+/)
      .map(slugify)
      .join('-')}-`
  return [
    ...lengths,
    ...Object.entries(places).map(([place, phrase]) => {
      const good = plain(phrase).includes(`-${keyword}-`)
      return {
        good,
        text: good
          ? `The focus keyword is in the ${place}.`
          : `Use the focus keyword in the ${place}.`,
      }
    }),
  ]
}
