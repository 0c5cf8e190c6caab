import { ActionButton } from '@/admin/action-button'
import { changeOf } from '@/admin/appointments/change-of'
import { PatientAlert } from '@/admin/patients/patient-alert'
import type { DeskVisit } from '@/domain/appointments/desk'
import { formatPaise } from '@/domain/money/paise'
import { BillPanel } from './bill-panel'

interface VisitBillProps {
  visit: DeskVisit
  onNoBill: () => void
  onDone: () => void
}

export function VisitBill({ visit, onNoBill, onDone }: VisitBillProps) {
  const { id, alert, owesPaise, status, state } = visit
  return (
    <>
      <PatientAlert alert={alert} />
      {!!owesPaise && (
        <p className="mistake">This patient also owes {formatPaise(owesPaise)} on other bills.</p>
      )}
      <BillPanel
        about={{ appointment: id }}
        instead={
          <button type="button" onClick={onNoBill}>
            Take a payment with no bill
          </button>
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
