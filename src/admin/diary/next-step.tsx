import { ActionButton } from '@/admin/action-button'
import { changeOf } from '@/admin/appointments/change-of'
import { nextStepOf, type DiaryVisit } from '@/domain/appointments/desk'
import { useMay } from '@/admin/use-may'
import { handlesMoney } from '@/domain/staff/roles'
import type { Open } from './diary-types'

export function NextStep({ visit, today, open }: { visit: DiaryVisit; today: string; open: Open }) {
  const cashier = useMay(handlesMoney)
  const step = nextStepOf(visit, today)
  const withoutPaying = visit.status === 'confirmed' ? 'complete' : null
  switch (step === 'pay' && !cashier ? withoutPaying : step) {
    case 'arrive':
      return (
        <ActionButton calls={changeOf(visit, { arrivedAt: 'now' })} done="Marked arrived">
          Arrived
        </ActionButton>
      )
    case 'pay':
      return (
        <button
          type="button"
          className="main"
          aria-haspopup="dialog"
          onClick={() => open({ kind: visit.billFirst ? 'bill' : 'payment', id: visit.id })}
        >
          Take payment
        </button>
      )
    case 'complete':
      return (
        <ActionButton
          className="main"
          calls={changeOf(visit, { status: 'completed' })}
          done="Appointment status updated to completed"
          failed="Failed to update appointment status"
        >
          Complete
        </ActionButton>
      )
    default:
      return null
  }
}
