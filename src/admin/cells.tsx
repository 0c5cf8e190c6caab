import { Link } from '@payloadcms/ui'
import { mailLabel } from '@/content/mail-labels'
import { clinicClock, formatListDay, formatTime } from '@/domain/clinic-time'
import { FEE_STATES, type FeeState } from '@/domain/money/fee'
import { formatPaise } from '@/domain/money/paise'
import { spacedPhone } from '@/domain/patients/spaced-phone'

interface CellProps<Data> {
  cellData?: Data | null
  /** Set for the first column, which opens the record. */
  link?: boolean
  collectionSlug: string
  rowData?: { id: string }
}

const linkIfFirst = ({ link, collectionSlug, rowData }: CellProps<unknown>, text: string) =>
  link && rowData ? (
    <Link href={`/admin/collections/${collectionSlug}/${rowData.id}`} prefetch={false}>
      {text}
    </Link>
  ) : (
    text
  )

export const DayCell = (cell: CellProps<string>) =>
  cell.cellData ? linkIfFirst(cell, formatListDay(cell.cellData)) : null

export const PhoneCell = (cell: CellProps<string>) =>
  cell.cellData ? linkIfFirst(cell, spacedPhone(cell.cellData)) : null

export const MailKindCell = ({ cellData }: { cellData: string }) => mailLabel(cellData)

export const RupeesCell = ({ cellData }: { cellData?: number | null }) =>
  typeof cellData === 'number' && Number.isInteger(cellData) ? formatPaise(cellData) : null

export const YesNoCell = ({ cellData }: { cellData?: boolean | null }) => (cellData ? 'Yes' : 'No')

export const PaymentsCell = ({
  cellData,
}: {
  cellData?: { paymentId: string; state: FeeState }[]
}) =>
  cellData?.length
    ? cellData.map(({ paymentId, state }) => (
        <div key={paymentId}>
          {FEE_STATES[state]} <small className="quiet">Razorpay’s id: {paymentId}</small>
        </div>
      ))
    : 'Not paid'

/** Payload's own cell would show the browser's clock. */
export function InstantCell(cell: CellProps<string>) {
  if (!cell.cellData) return null
  const { date, time } = clinicClock(new Date(cell.cellData))
  return linkIfFirst(cell, `${formatListDay(date)}, ${formatTime(time)}`)
}

export const NotesCell = ({ cellData }: { cellData?: string | null }) => (
  <span className="notes-panel" dir="auto">
    {cellData}
  </span>
)
