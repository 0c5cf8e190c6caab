import { AppointmentRow } from '@/admin/appointments/appointment-row'
import { Group } from '@/admin/desk/attention-parts'
import type { DeskAppointment } from '@/domain/appointments/desk'
import { formatSlot } from '@/domain/clinic-time'
import { VisitScreening } from './visit-screening'

export const ScreeningAttention = ({ visits }: { visits: DeskAppointment[] }) => (
  <Group
    title="Health forms for the doctor to see"
    advice="A practitioner or the owner reads the answers before the therapy, and marks them as seen. The patient has been told nothing."
    rows={visits.map((visit) => (
      <AppointmentRow
        key={visit.id}
        appointment={visit}
        place="attention"
        below={
          <VisitScreening
            {...{ id: visit.id, date: visit.date, status: visit.status }}
            screening="see-doctor"
          />
        }
      >
        <strong>{formatSlot(visit)}</strong>
      </AppointmentRow>
    ))}
  />
)
