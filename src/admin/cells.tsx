import { clinicClock, formatListDay, formatTime } from '@/domain/clinic-time'
import { FEE_STATES, type FeeState } from '@/domain/money/fee'
import { formatPaise } from '@/domain/money/paise'

export const DayCell = ({ cellData }: { cellData?: string | null }) =>
  cellData ? formatListDay(cellData) : null

export const RupeesCell = ({ cellData }: { cellData?: number | null }) =>
  typeof cellData === 'number' ? formatPaise(cellData) : null

export const YesNoCell = ({ cellData }: { cellData?: boolean | null }) => (cellData ? 'Yes' : 'No')

export const PaymentsCell = ({
  cellData,
}: {
  cellData?: { paymentId: string; state: FeeState }[]
}) =>
  cellData?.map(({ paymentId, state }) => `${paymentId}: ${FEE_STATES[state]}`).join(', ') ||
  'Not paid'

/** Payload's own cell would show the browser's clock. */
export function InstantCell({ cellData }: { cellData?: string | null }) {
  if (!cellData) return null
  const { date, time } = clinicClock(new Date(cellData))
  return `${formatListDay(date)}, ${formatTime(time)}`
}

export const NotesCell = ({ cellData }: { cellData?: string | null }) => (
  <span className="notes-panel" dir="auto">
    {cellData}
  </span>
)
