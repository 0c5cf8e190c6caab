import { Link } from '@payloadcms/ui'
import { isAdmin, type Account } from '@/domain/staff/roles'

interface Props {
  patient: string
  account: Account
}

export const PrivacyLink = ({ patient, account }: Props) =>
  isAdmin(account) && (
    <Link href={`/admin?view=privacy&patient=${patient}`} prefetch={false}>
      Privacy request
    </Link>
  )

/** Stands in for the top of an erased patient's page. */
export const ErasedNotice = (props: Props) => (
  <section className="desk-section patient-panel">
    <p className="desk-note">
      Erased on request. This record stays only for what the clinic must keep, and cannot be
      changed. If they come back, book them as a new patient.
    </p>
    <div className="actions">
      <PrivacyLink {...props} />
    </div>
  </section>
)
