import type { DeskAppointment } from '@/domain/appointments/desk'
import { UNTOLD } from '@/domain/appointments/untold'
import { isAwaited } from '@/domain/appointments/visit-state'

type Shown = Pick<DeskAppointment, 'status' | 'state'>

export const shownStatus = ({ status, state }: Shown) => (state === 'closed' ? state : status)

export const VisitBadge = (visit: Shown) => (
  <span className="status-badge" data-status={shownStatus(visit)}>
    {visit.state === 'closed' ? 'Clinic closed' : visit.status}
  </span>
)

export const NewLinkNote = (visit: Pick<DeskAppointment, 'needsNewLink' | 'state'>) =>
  visit.needsNewLink &&
  visit.state === 'upcoming' && (
    <p className="mistake">
      Their details were corrected, so the old link no longer works. WhatsApp them the new one.
    </p>
  )

export function NoEmailNote({
  email,
  state,
  byWhatsApp,
  untold,
}: Pick<DeskAppointment, 'email' | 'byWhatsApp' | 'state' | 'untold'>) {
  if (untold) return <p className="mistake">No e-mail address. {UNTOLD[untold]}</p>
  return (
    !email &&
    !byWhatsApp &&
    isAwaited(state) && <p>No e-mail address: please call or WhatsApp them with any news.</p>
  )
}
