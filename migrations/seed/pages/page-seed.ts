import type { Page } from '@/payload-types'

/** A page's first text. Services are named by their keys. */
export type PageSeed = Pick<Page, 'key'> &
  Partial<Omit<Page, 'service' | 'services'>> & { service?: string; services?: string[] }

export const lines = (...each: string[]) => each.join('\n')
