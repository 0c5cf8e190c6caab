import type { Selection } from '@/domain/reports/figures'
import type { Range } from '@/domain/reports/range'

export const REPORTS = '/admin?view=reports'

export const reportPath = ({ from, to }: Range) => `${REPORTS}&from=${from}&to=${to}`

export const rowsPath = (range: Range, { figure, key }: Selection) =>
  `${reportPath(range)}&figure=${figure}${key ? `&key=${encodeURIComponent(key)}` : ''}`
