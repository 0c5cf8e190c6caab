// Any staff member can ask Payload to render any collection's fields, so each panel checks the role.
import { ObjectId } from 'mongodb'
import type { PayloadRequest } from 'payload'
import { clinicClock, formatListDay } from '@/domain/clinic-time'
import { isClinician, worksAtDesk } from '@/domain/staff/roles'
import { depsFor } from '@/server/deps'
import { readPatientForms, readScreeningStates } from '@/server/screening/read-states'
import { Answers } from './answers'
import { ScreeningBadge } from './screening-badge'
import { VisitScreening } from './visit-screening'

interface PanelProps {
  id?: string
  req: PayloadRequest
}

export async function AppointmentScreening({ id, req }: PanelProps) {
  if (!id || !ObjectId.isValid(id) || !worksAtDesk(req.user)) return null
  const deps = depsFor(req.payload)
  const visit = await deps.db.appointments.findOne({ _id: new ObjectId(id) })
  const screening = visit && (await readScreeningStates(deps, [visit]))(visit)
  return (
    screening && (
      <div className="desk-section">
        <h4>Health form</h4>
        <VisitScreening {...{ id, screening }} date={visit.date} status={visit.status} />
      </div>
    )
  )
}

/** On a patient's page. Payload passes the patient as `id`. */
export async function PatientScreenings({
  id,
  patientId = id,
  req,
}: PanelProps & { patientId?: string }) {
  if (!patientId || !ObjectId.isValid(patientId) || !worksAtDesk(req.user)) return null
  const forms = await readPatientForms(depsFor(req.payload), new ObjectId(patientId))
  if (forms.length === 0) return null
  return (
    <section className="desk-section patient-panel" aria-label="Health forms and consents">
      <h3>Health forms and consents</h3>
      {forms.map(({ appointment, service, answeredAt, state }) => (
        <div key={appointment} className="screening">
          <p>
            {service} · agreed on {formatListDay(clinicClock(answeredAt).date)}{' '}
            <ScreeningBadge state={state} />
          </p>
          {isClinician(req.user) && <Answers appointment={appointment} patient={patientId} />}
        </div>
      ))}
    </section>
  )
}
