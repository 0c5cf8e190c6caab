import type { CSSProperties, DragEvent, MouseEvent, ReactNode } from 'react'
import { shownStatus, VisitBadge } from '@/admin/appointments/visit-badge'
import { ScreeningMark } from '@/admin/screening/screening-badge'
import { spacedPhone } from '@/domain/patients/spaced-phone'
import { describeComeAgain } from '@/domain/aftercare/come-again'
import { describeMoney, owedInAll, takesPlace, type DiaryVisit } from '@/domain/appointments/desk'
import { formatTime } from '@/domain/clinic-time'
import { formatPaise } from '@/domain/money/paise'
import { isByName } from '@/domain/schedule/preference'
import { SCREENING_LABELS } from '@/domain/screening/state'
import type { Open } from './diary-types'
import { minuteAt } from './geometry'
import type { Dragged } from './use-drop'

interface VisitCardProps {
  visit: DiaryVisit
  open: Open
  style?: CSSProperties
  step?: ReactNode
  drag?: (dragged: Dragged | null) => void
  isDragged?: boolean
  children?: string
}

/** Colour alone would not tell these apart. */
const progressOf = ({ status, arrived }: DiaryVisit) =>
  status === 'completed' ? 'Completed' : arrived && status === 'confirmed' && 'Here'

export function VisitCard({ visit, open, style, step, drag, isDragged, children }: VisitCardProps) {
  const { id, fullName, time, minutes, service, phone, notes, preference, alert } = visit
  const more = () => open({ kind: 'visit', id })
  const pressCard = ({ target }: MouseEvent) =>
    target instanceof Element && !target.closest('button') && more()
  function pickUp(event: DragEvent) {
    // Safari starts no drag without data.
    event.dataTransfer.setData('application/x-visit', id)
    event.dataTransfer.effectAllowed = 'move'
    drag?.({ visit, grip: minuteAt(event, { start: 0, end: minutes }) })
  }
  const progress = progressOf(visit)
  const duePaise = Math.max(0, visit.bill?.balancePaise ?? 0) + owedInAll(visit)
  const due = `${formatPaise(duePaise)} due`
  const screening = visit.screening && SCREENING_LABELS[visit.screening]
  const asked = preference && `Asked for ${isByName(preference) ? 'by name' : `a ${preference}`}`

  return (
    <article
      className="diary-visit"
      aria-label={fullName}
      data-status={shownStatus(visit)}
      data-progress={progress || undefined}
      data-dragged={isDragged || undefined}
      style={style}
      onClick={pressCard}
      {...(drag &&
        visit.status === 'confirmed' && {
          draggable: true,
          onDragStart: pickUp,
          onDragEnd: () => drag(null),
        })}
    >
      <time>{formatTime(time)}</time>
      <strong title={fullName}>
        <ScreeningMark state={visit.screening} />
        {/* The smallest card has no room for the words. */}
        {alert && <span className="alert-mark" title={alert} />}
        <bdi>{fullName}</bdi> {!takesPlace(visit) && <VisitBadge {...visit} />}
        {duePaise > 0 && (
          <span className="due-mark" title={due}>
            {due}
          </span>
        )}
      </strong>
      <div className="diary-visit__facts">
        {alert && (
          <p className="diary-visit__alert" title={alert}>
            Alert: <bdi>{alert}</bdi>
          </p>
        )}
        <p data-time={formatTime(time)}>
          {[service, `${minutes} min`, children].filter(Boolean).join(' · ')}
        </p>
        <p>
          {[
            progress,
            describeComeAgain(visit.comeAgainWeeks),
            screening,
            describeMoney(visit),
            !children && asked,
          ]
            .filter(Boolean)
            .join(' · ')}
        </p>
        <p className="diary-visit__phone">
          {spacedPhone(phone)}
          {phone && !visit.email && !visit.byWhatsApp && ' · No e-mail'}
        </p>
        {notes && (
          <p className="diary-visit__notes" dir="auto">
            {notes}
          </p>
        )}
      </div>
      <div className="actions">
        {step}
        <button type="button" className="diary-visit__more" aria-haspopup="dialog" onClick={more}>
          More
        </button>
      </div>
    </article>
  )
}
