import { labelKey } from './service'
import type { PricedService } from './service-page'

export interface PriceRow extends PricedService {
  /** Its page, if it has one. */
  path: string | null
}

export interface PriceGroup {
  title: string
  rows: PriceRow[]
}

/** Rows keep their order, and a heading stands where its first row does. Add-ons come last. */
export function groupPrices(rows: (PriceRow & { heading?: string | null })[]): PriceGroup[] {
  const groups = new Map<string, PriceGroup>()
  for (const { heading, ...row } of rows) {
    const title = heading?.trim() || (row.addOn ? 'Add-ons' : 'Other therapies')
    const group = groups.get(labelKey(title)) ?? { title, rows: [] }
    group.rows.push(row)
    groups.set(labelKey(title), group)
  }
  const rank = (group: PriceGroup) => Number(group.rows.every(({ addOn }) => addOn))
  return [...groups.values()].sort((a, b) => rank(a) - rank(b))
}
