import { ActionButton } from '@/admin/action-button'
import { changeOf } from '@/admin/appointments/change-of'
import { CourseButton } from '@/admin/courses/course-button'
import { ASK_ABOUT_LINK } from '@/admin/money/fee-request'
import { PatientAlert } from '@/admin/patients/patient-alert'
import { owedInAll, type DeskVisit, type DiaryVisit } from '@/domain/appointments/desk'
import { formatPaise } from '@/domain/money/paise'
import { BillPanel } from './bill-panel'

export const OwedButtons = ({
  owed,
  onShow,
}: Pick<DeskVisit, 'owed'> & { onShow: (bill: string) => void }) =>
  owed?.map(({ id, number, balancePaise, forCourse }) => (
    <button key={id} type="button" onClick={() => onShow(id)}>
      Take {formatPaise(balancePaise)} on {forCourse ? 'the course' : `bill ${number}`}
    </button>
  ))

interface VisitBillProps {
  visit: DiaryVisit
  /** Another of the patient's bills, which is shown in place of the visit's. */
  other?: string
  onShow: (other?: string) => void
  onNoBill: () => void
  onDone: () => void
}

function OwnBill({ visit, onShow, onNoBill, onDone }: VisitBillProps) {
  const { id, owed, status, state, openCourse, bill } = visit
  const covered = !!visit.course?.visit
  return (
    <>
      {openCourse && !bill && (
        <div className="desk-note actions" data-leaves>
          <span>This patient has a course with visits left, which can cover this one.</span>
          <CourseButton visit={visit} course={openCourse} />
        </div>
      )}
      {visit.feeRequest && <p className="desk-note">{ASK_ABOUT_LINK}</p>}
      {owed && (
        <div className="actions">
          <span className="mistake">This patient also owes {formatPaise(owedInAll(visit))}.</span>
          <OwedButtons {...{ owed, onShow }} />
        </div>
      )}
      <BillPanel
        key={String(covered)}
        about={{ appointment: id }}
        instead={
          !covered && (
            <button type="button" onClick={onNoBill}>
              Take a payment with no bill
            </button>
          )
        }
        next={
          status === 'confirmed' &&
          (state === 'started' || state === 'past') && (
            <ActionButton
              className="main"
              calls={changeOf(visit, { status: 'completed' })}
              done="Appointment status updated to completed"
              failed="Failed to update appointment status"
              onDone={onDone}
            >
              Complete the visit
            </ActionButton>
          )
        }
      />
    </>
  )
}

/** The visit's own bill stays mounted, so that a look at another loses nothing typed. */
export function VisitBill(props: VisitBillProps) {
  const { visit, other, onShow } = props
  return (
    <>
      <PatientAlert alert={visit.alert} />
      {other && (
        <>
          <BillPanel key={other} about={{ id: other }} />
          <div className="actions">
            <button type="button" onClick={() => onShow()}>
              Go to this visit’s bill
            </button>
          </div>
        </>
      )}
      <div className="visit-bill" hidden={!!other}>
        <OwnBill {...props} />
      </div>
    </>
  )
}
