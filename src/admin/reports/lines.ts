import { FIGURES, formatCount, KEY_LABELS, type Figure } from '@/domain/reports/figures'
import type { Range } from '@/domain/reports/range'
import type { Breakdown } from '@/server/reports/read-report'
import { rowsPath } from './addresses'
import type { Line } from './card'

export const valueOf = ({ parts }: Breakdown, key: string) =>
  parts.find((part) => part.key === key)?.value ?? 0

export const percent = (part: number, whole: number) => `${Math.round((100 * part) / whole)}%`

/** Makes the lines of a report's cards, each linked to its rows. */
export function linesFor(range: Range) {
  const cell = (figure: Figure, value: number, key?: string) => ({
    text: (FIGURES[figure].format ?? formatCount)(value),
    href: rowsPath(range, { figure, key }),
  })
  return {
    cell,
    line: (figure: Figure, value: number, key?: string): Line => ({
      label: (key && KEY_LABELS[figure]?.[key]) ?? FIGURES[figure].title,
      cells: [cell(figure, value, key)],
    }),
    /** A payment shared between services would be listed once for each, so `totalBy` can name another figure. */
    table: ({ figure, parts, total }: Breakdown, totalBy = figure) => ({
      lines: parts.map(({ key, label, value }): Line => ({
        ...{ label, share: total > 0 ? value / total : 0 },
        cells: [cell(figure, value, key)],
      })),
      total: [cell(totalBy, total)],
    }),
  }
}
