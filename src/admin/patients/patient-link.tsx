import { Link } from '@payloadcms/ui'
import type { ReactNode } from 'react'

export const patientPath = (id: string) => `/admin/collections/patients/${id}`

export const PatientLink = ({ id, children }: { id: string; children: ReactNode }) => (
  <Link href={patientPath(id)} prefetch={false}>
    {children}
  </Link>
)
