import type { Payload } from 'payload'
import { RecordLink } from '@/admin/lists/record-link'
import { VisitNameCell } from '@/admin/patients/alert-cells'
import { formatPaise } from '@/domain/money/paise'
import type { Payment } from '@/payload-types'

export function AmountCell({ rowData }: { rowData?: Payment }) {
  if (!rowData) return null
  const amount = formatPaise(rowData.amountPaise)
  return rowData.voidedAt ? <s>{amount}</s> : amount
}

async function BillName({ id, payload }: { id: Payment['bill']; payload: Payload }) {
  if (typeof id !== 'string') return null
  const { patientName, number } = await payload.findByID({ collection: 'bills', id, depth: 0 })
  return (
    <RecordLink slug="bills" id={id}>
      {`${patientName}, bill ${number}`}
    </RecordLink>
  )
}

/** Whose visit a desk payment is for. Payload's own cell shows an id once the visit is deleted. */
export async function VisitCell({ rowData, payload }: { rowData?: Payment; payload: Payload }) {
  const id = rowData?.appointment
  if (typeof id !== 'string') return <BillName id={rowData?.bill} payload={payload} />
  const visit = await payload.findByID({
    collection: 'appointments',
    id,
    depth: 0,
    disableErrors: true,
  })
  if (!visit) return `Deleted visit ${rowData?.reference ?? ''}`
  return <VisitNameCell rowData={visit} payload={payload} />
}
