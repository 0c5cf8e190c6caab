import { Link } from '@payloadcms/ui'
import type { ReactNode } from 'react'

export const patientPath = (id: string) => `/admin/collections/patients/${id}`

export const PatientLink = ({ id, children }: { id: string; children: ReactNode }) => (
  <Link href={patientPath(id)} prefetch={false}>
    {children}
  </Link>
)

/** Opens the patient's page with the cursor in Alert. */
export const AlertLink = ({ id, alert }: { id: string; alert?: string | null }) => (
  <Link href={`${patientPath(id)}?field=alert`} prefetch={false}>
    {alert ? 'Change the alert' : 'Add an alert'}
  </Link>
)
