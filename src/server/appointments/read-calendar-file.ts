import { calendarFile } from '@/emails/calendar-file'
import { readClinic } from '@/server/clinic/read-clinic'
import type { Deps } from '@/server/deps'
import { senderAddress } from '@/server/messages/sender-address'
import { snapshotOf } from './snapshot'
import { appointmentOf } from './change-by-patient'

export async function readCalendarFile(deps: Deps, token: string) {
  const booking = snapshotOf(await appointmentOf(deps, token))
  const clinic = await readClinic(deps)
  return calendarFile(booking, clinic, senderAddress(deps, clinic)).content
}
