import type { Site } from '@scripts/local/site-settings'

export interface Check {
  /** Throws what is wrong. A note is something left to do that does not stop the site. */
  check: (site: Site) => Promise<{ verdict: 'ok' | 'note'; says: string }>
  mend: string
}

export const ok = (says: string) => ({ verdict: 'ok', says }) as const
export const note = (says: string) => ({ verdict: 'note', says }) as const
