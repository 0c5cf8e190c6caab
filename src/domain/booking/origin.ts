import * as z from 'zod/mini'
import { cleanLine } from '@/domain/typed-text'
import { LANDINGS } from './arrival'

const MAX_TAG_LENGTH = 100

/** Anyone can write a link, and a bad one must not stop a booking: what is unusable is left out. */
const orNothing = <Schema extends z.ZodMiniType>(schema: Schema) =>
  z.catch(z.optional(schema), undefined)

const tag = orNothing(
  z.string().check(
    z.overwrite((text) => Array.from(cleanLine(text)).slice(0, MAX_TAG_LENGTH).join('')),
    z.minLength(1),
  ),
)
const clickId = orNothing(z.string().check(z.regex(/^[\w-]{1,255}$/)))

/** How a visitor reached the site, as their browser tells it. */
export const arrivalField = orNothing(
  z.object({
    landing: orNothing(z.enum(LANDINGS)),
    /** The host of the page that linked here. */
    referrer: orNothing(z.string().check(z.toLowerCase(), z.regex(/^[a-z\d.-]{1,100}$/))),
    utm_source: tag,
    utm_medium: tag,
    utm_campaign: tag,
    utm_term: tag,
    utm_content: tag,
    gclid: clickId,
    gbraid: clickId,
    wbraid: clickId,
  }),
)
export type Arrival = NonNullable<z.infer<typeof arrivalField>>

/** Each matches a `utm_source`, a site's host, and the name by which its Android app refers. */
const KNOWN_SOURCES: [label: string, pattern: RegExp][] = [
  ['E-mail', /^(e-?mail|mail\.google\.com|com\.google\.android\.gm)$/],
  ['YouTube', /(^|\.)youtube(\.|$)/],
  ['Google', /(^|\.)google(\.|$)/],
  ['Instagram', /^ig$|(^|\.)instagram(\.|$)/],
  ['Facebook', /^fb$|(^|\.)facebook(\.|$)/],
  ['WhatsApp', /(^|\.)whatsapp(\.|$)/],
]

const PAID_MEDIUM = /^(cpc|ppc|paid)/i

/** One label for reports to group by, so that "IG" and "l.instagram.com" are one source. */
function sourceOf({ gclid, gbraid, wbraid, utm_source, utm_medium, referrer }: Arrival) {
  if (gclid ?? gbraid ?? wbraid) return 'Google Ads'
  const name = (utm_source ?? referrer)?.toLowerCase().replace(/^www\./, '')
  if (!name) return 'Direct'
  const label = KNOWN_SOURCES.find(([, pattern]) => pattern.test(name))?.[0] ?? name
  return label === 'Google' && PAID_MEDIUM.test(utm_medium ?? '') ? 'Google Ads' : label
}

export type Origin = Arrival & { source: string }

export const originOf = (arrival: Arrival): Origin => ({
  ...Object.fromEntries(Object.entries(arrival).filter(([, value]) => value)),
  source: sourceOf(arrival),
})

/** Google can tell who a click was, and a campaign's words can name a condition. */
export const anonymousOrigin = <Kept extends { source?: unknown; landing?: unknown }>({
  source,
  landing,
}: Kept): Pick<Kept, 'source' | 'landing'> => ({ source, landing })
