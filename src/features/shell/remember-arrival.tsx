import {
  ARRIVAL_DAYS,
  ARRIVAL_KEY,
  CAMPAIGN_TAGS,
  CLICK_IDS,
  LANDING_PATHS,
} from '@/domain/booking/arrival'
import { DAY } from '@/domain/clinic-time'

const SETTINGS = {
  key: ARRIVAL_KEY,
  lifetime: ARRIVAL_DAYS * DAY,
  names: [...CAMPAIGN_TAGS, ...CLICK_IDS],
  landings: Object.entries(LANDING_PATHS),
}

/** It is sent as text, so it can use nothing else of this module. */
function remember({ key, lifetime, names, landings }: typeof SETTINGS) {
  const { pathname, search, hostname } = location
  // These are reached from a bank or from our own mail, which brought nobody to the site.
  if (/^\/(booking.|account|health-form|bill$)/.test(pathname) || search.includes('payment='))
    return
  const query = new URLSearchParams(search)
  const tags = names.filter((name) => query.get(name))
  try {
    const until = Number(localStorage.getItem(key)?.match(/"until":(\d+)/)?.[1])
    if (tags.length === 0 && Date.now() < until) return
    const referrer = document.referrer && new URL(document.referrer).hostname
    const arrival = {
      until: Date.now() + lifetime,
      landing: landings.find(([, path]) => new RegExp(path).test(pathname))?.[0],
      referrer: referrer === hostname ? '' : referrer,
      ...Object.fromEntries(tags.map((name) => [name, query.get(name)?.slice(0, 300)])),
    }
    localStorage.setItem(key, JSON.stringify(arrival))
  } catch {
    // The browser blocks storage, so its booking has no origin.
  }
}

/**
 * Notes how the visitor arrived: by their last tagged link, else their first visit. Inline, since
 * a slow phone can follow a link before the page's scripts have come.
 */
export const RememberArrival = () => (
  <script
    dangerouslySetInnerHTML={{ __html: `(${remember.toString()})(${JSON.stringify(SETTINGS)})` }}
  />
)
