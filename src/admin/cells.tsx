import { formatListDay } from '@/domain/clinic-time'
import { formatPaise } from '@/domain/money'

export const DayCell = ({ cellData }: { cellData?: string | null }) =>
  cellData ? formatListDay(cellData) : null

export const RupeesCell = ({ cellData }: { cellData?: number | null }) =>
  typeof cellData === 'number' ? formatPaise(cellData) : null
