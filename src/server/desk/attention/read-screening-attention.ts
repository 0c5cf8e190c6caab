import type { ClinicView } from '@/domain/clinic'
import type { Deps } from '@/server/deps'
import { readWholeCalendar } from '@/server/schedule/read-schedule'
import { readVisitsToSee } from '@/server/screening/read-states'
import { toDeskAppointment } from '@/server/desk/to-desk-appointment'

export async function readScreeningAttention(deps: Deps, clinic: ClinicView) {
  const visits = await readVisitsToSee(deps)
  if (visits.length === 0) return []
  const calendar = await readWholeCalendar(deps.db)
  return visits.map((each) => toDeskAppointment(each, calendar.stateOf(each, deps.now()), clinic))
}
