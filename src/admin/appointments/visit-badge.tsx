import type { DeskAppointment } from '@/domain/appointments/desk'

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
