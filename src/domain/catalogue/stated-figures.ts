// A length or a price that the owner spells out in a text does not follow its service.
import { parseRupees } from '@/domain/money/paise'

const LENGTH = /\b(?:\d+ ?(?:[-–]|to) ?)?\d+[ -]?min(?:ute)?s?\b|\bhalf an hour\b/gi
const PRICE = /(?:₹|\bRs\.?|\bINR) ?\d+(?:,\d+)*(?:\.\d\d)?/gi

/** Up to this many minutes is a step of a visit, or how early to come, and not its length. */
const LONGEST_STEP = 15

interface ServiceFigures {
  minutes?: number | null
  pricePaise?: number | null
  withSteamPaise?: number | null
}

/** The lengths and prices in a text, as they are written. */
export const figuresIn = (text: string) => [
  ...(text.match(LENGTH) ?? []),
  ...(text.match(PRICE) ?? []),
]

/** A range agrees with a length at either of its ends. */
export function disagrees(figure: string, { minutes, pricePaise, withSteamPaise }: ServiceFigures) {
  const paise = parseRupees(figure)
  if (paise !== null) return paise !== pricePaise && paise !== withSteamPaise
  const ends = figure.match(/\d+/g)?.map(Number) ?? [30]
  return !!minutes && Math.max(...ends) > LONGEST_STEP && !ends.includes(minutes)
}

/** A figure on one of the owner's pages, in a part that is about this service. */
export interface StatedFigure {
  serviceId: string
  pageId: string
  pageName: string
  figure: string
}
