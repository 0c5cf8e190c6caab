import { Link } from '@payloadcms/ui'
import type { Payload } from 'payload'
import { RecordName } from '@/admin/lists/record-cell'
import type { AbandonedPayment, Appointment, Patient } from '@/payload-types'
import { depsFor } from '@/server/deps'
import { matchPatient } from '@/server/patients/known-patients'
import { withAlerts } from '@/server/patients/read-alerts'
import { PatientAlert } from './patient-alert'

interface CellProps<Row> {
  /** Payload also renders a field's cell for the edit view, with no row. */
  rowData?: Row
  payload: Payload
}

async function AlertOf({ patient, payload }: { patient: unknown; payload: Payload }) {
  if (typeof patient !== 'string') return null
  const [found] = await withAlerts(depsFor(payload), [{ patient }])
  return <PatientAlert alert={found?.alert} />
}

export const PatientAlertCell = ({ rowData, payload }: CellProps<Patient>) => (
  <AlertOf patient={rowData?.id} payload={payload} />
)

export const VisitNameCell = ({ rowData, payload }: CellProps<Appointment>) =>
  rowData && (
    <>
      <Link href={`/admin/collections/appointments/${rowData.id}`} prefetch={false}>
        <bdi>{rowData.fullName}</bdi>
      </Link>
      <AlertOf patient={rowData.patient} payload={payload} />
    </>
  )

/** An abandoned payment has no patient, but may have been typed by a known one. */
export async function TypedNameCell({ rowData, payload }: CellProps<AbandonedPayment>) {
  if (!rowData) return null
  const { id, fullName, phone } = rowData
  const { alert } = await matchPatient(depsFor(payload), { fullName, phone })
  return (
    <>
      <Link href={`/admin/collections/abandoned-payments/${id}`} prefetch={false}>
        <bdi>{fullName}</bdi>
      </Link>
      <PatientAlert alert={alert} />
    </>
  )
}

/** For a `patient` relationship. */
export const PatientNameCell = ({ cellData, payload }: { cellData?: string; payload: Payload }) => (
  <>
    <RecordName payload={payload} slug="patients" id={cellData} />
    <AlertOf patient={cellData} payload={payload} />
  </>
)
