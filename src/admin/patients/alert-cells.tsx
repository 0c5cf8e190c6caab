import { Link } from '@payloadcms/ui'
import type { Payload } from 'payload'
import type { Appointment, Patient } from '@/payload-types'
import { depsFor } from '@/server/deps'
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
