import type { ObjectId } from 'mongodb'
import { clinicClock } from '@/domain/clinic-time'
import { stateOfAnswers, takesAnswers, type ScreeningState } from '@/domain/screening/state'
import type { StoredAppointment, StoredScreening } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { readForms } from './read-forms'

/** Without the answers, so that nothing made from these rows can show one. */
const STATE_FIELDS = {
  ...{ patient: 1, appointment: 1, service: 1 },
  ...{ worrying: 1, seenAt: 1, createdAt: 1 },
}

function groupByVisit(rows: StoredScreening[]) {
  const groups = new Map<string, [StoredScreening, ...StoredScreening[]]>()
  for (const row of rows) {
    const id = row.appointment.toHexString()
    groups.set(id, [row, ...(groups.get(id) ?? [])])
  }
  return groups
}

/**
 * Gives a function from any of these visits to its state: null if there is nothing to show. It is
 * derived on each read, so it follows a change of service or of patient.
 */
export async function readScreeningStates({ db, now }: Deps, visits: StoredAppointment[]) {
  const [{ serviceOf }, rows] = await Promise.all([
    readForms(db),
    db.screenings
      .find({ appointment: { $in: visits.map(({ _id }) => _id) } }, { projection: STATE_FIELDS })
      .toArray(),
  ])
  const today = clinicClock(now()).date
  const byVisit = groupByVisit(rows)

  return (visit: StoredAppointment): ScreeningState | null => {
    const service = serviceOf(visit.service)
    if (!service || !visit.patient) return null
    const own = (byVisit.get(visit._id.toHexString()) ?? []).filter(({ patient }) =>
      patient.equals(visit.patient),
    )
    // A worrying answer that was given for the visit's earlier service still counts.
    if (own.some((row) => serviceOf(row.service) === service)) return stateOfAnswers(own)
    return service.form && takesAnswers(visit, today) ? 'missing' : null
  }
}

/** All that a booking's link may say of its form. */
export async function readFormProgress(deps: Deps, visit: StoredAppointment) {
  if (!takesAnswers(visit, clinicClock(deps.now()).date)) return null
  const state = (await readScreeningStates(deps, [visit]))(visit)
  return state && (state === 'missing' ? 'due' : 'answered')
}

/** The visits that wait for a clinician to see a worrying answer, the soonest first. */
export async function readVisitsToSee(deps: Deps) {
  const { screenings, appointments } = deps.db
  const ids = await screenings.distinct('appointment', { worrying: true, seenAt: null })
  if (ids.length === 0) return []
  const visits = await appointments
    .find({ _id: { $in: ids }, status: { $ne: 'cancelled' } }, { sort: { date: 1, time: 1 } })
    .toArray()
  const stateOf = await readScreeningStates(deps, visits)
  return visits.filter((visit) => stateOf(visit) === 'see-doctor')
}

/** One entry for each visit that the patient answered for, the newest first. */
export async function readPatientForms({ db }: Deps, patient: ObjectId) {
  const rows = await db.screenings
    .find({ patient }, { projection: STATE_FIELDS, sort: { _id: 1 } })
    .toArray()
  return [...groupByVisit(rows)].reverse().map(([appointment, submissions]) => ({
    appointment,
    service: submissions[0].service,
    answeredAt: submissions[0].createdAt,
    state: stateOfAnswers(submissions),
  }))
}
