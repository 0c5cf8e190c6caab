import { calendarFile } from '@/emails/calendar-file'
import { readClinic } from '@/server/clinic/read-clinic'
import type { Deps } from '@/server/deps'
import { snapshotOf } from './snapshot'
import { appointmentOf } from './change-by-patient'

export async function readCalendarFile(deps: Deps, token: string) {
  return calendarFile(snapshotOf(await appointmentOf(deps, token)), await readClinic(deps)).content
}
