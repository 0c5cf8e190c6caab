import { calendarFile } from '@/emails/calendar-file'
import { readClinic } from '@/server/clinic/read-clinic'
import type { Deps } from '@/server/deps'
import { senderAddress } from '@/server/messages/sender-address'
import { readVisitState } from '@/server/schedule/read-schedule'
import { snapshotOf } from '@/server/messages/snapshot'
import { appointmentOf } from './change-by-patient'

export async function readCalendarFile(deps: Deps, token: string) {
  const appointment = await appointmentOf(deps, token)
  const [clinic, state] = await Promise.all([readClinic(deps), readVisitState(deps, appointment)])
  const cancelled = state === 'cancelled' || state === 'closed' || state === 'pending'
  return calendarFile(snapshotOf(appointment), clinic, senderAddress(deps, clinic), { cancelled })
    .content
}
