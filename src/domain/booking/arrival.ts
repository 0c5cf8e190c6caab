/** What sort of page a visitor came in by. Never which one: a page can name a condition. */
export const LANDINGS = ['home', 'service', 'post', 'booking', 'other'] as const

/** iPhones get the last two, with or in place of the first. */
export const CLICK_IDS = ['gclid', 'gbraid', 'wbraid'] as const

export const CAMPAIGN_TAGS = [
  'utm_source',
  'utm_medium',
  'utm_campaign',
  'utm_term',
  'utm_content',
] as const

/** The first pattern that matches a path gives its kind. */
export const LANDING_PATHS: Record<(typeof LANDINGS)[number], string> = {
  home: '^/$',
  service: '^/(service|[a-z-]+-(therapy|healthcare|detox)$)',
  post: '^/(blog|p)(/|$)',
  booking: '^/booking',
  other: '',
}

/** Where the browser's storage keeps the arrival, and for how long it counts. */
export const ARRIVAL_KEY = 'tadbeer-arrival'
export const ARRIVAL_DAYS = 30
