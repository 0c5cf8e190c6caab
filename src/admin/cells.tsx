import type { AppointmentStatus } from '@/domain/appointment'
import { formatListDay } from '@/domain/clinic-time'
import { FEE_STATES, type FeeState } from '@/domain/fee'
import { formatPaise } from '@/domain/money'

export const DayCell = ({ cellData }: { cellData?: string | null }) =>
  cellData ? formatListDay(cellData) : null

export const RupeesCell = ({ cellData }: { cellData?: number | null }) =>
  typeof cellData === 'number' ? formatPaise(cellData) : null

export const YesNoCell = ({ cellData }: { cellData?: boolean | null }) => (cellData ? 'Yes' : 'No')

export const StatusCell = ({ cellData }: { cellData: AppointmentStatus }) => (
  <span className="status-badge" data-status={cellData}>
    {cellData}
  </span>
)

export const PaymentsCell = ({
  cellData,
}: {
  cellData?: { paymentId: string; state: FeeState }[]
}) =>
  cellData?.map(({ paymentId, state }) => `${paymentId}: ${FEE_STATES[state]}`).join(', ') ||
  'Not paid'
