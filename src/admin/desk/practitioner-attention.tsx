import { Link } from '@payloadcms/ui'
import { ActionButton } from '@/admin/action-button'
import { AppointmentRow } from '@/admin/appointments/appointment-row'
import { AssignAllButton } from '@/admin/appointments/assign-all-button'
import { seenWith } from '@/domain/appointments/appointment'
import { formatSlot } from '@/domain/clinic-time'
import { isByName } from '@/domain/schedule/preference'
import type { Attention } from '@/server/desk/attention/read-attention'
import { Group, Item } from './attention-parts'

/** A first practitioner can bring hundreds, and the button above them takes them all. */
const SHOWN = 30

type Visit = Omit<Attention['uncovered'][number], 'reason'> & {
  reason?: string
  suggested?: string | null
}

function visitRow(visit: Visit) {
  const { id, fullName, candidates, preference, reason, suggested } = visit
  return (
    <AppointmentRow
      key={id}
      appointment={visit}
      place="attention"
      below={
        candidates.length === 0 ? (
          <p className="mistake">Nobody can take it at this time. Call the patient, and move it.</p>
        ) : (
          <div className="actions">
            {candidates.map((candidate) => (
              <ActionButton
                key={candidate.id}
                calls={[
                  {
                    method: 'PATCH',
                    path: `appointments/${id}`,
                    data: {
                      practitioner: candidate.id,
                      seenAs: seenWith(visit, visit.practitioner),
                    },
                  },
                ]}
                ask={
                  isByName(preference) && preference !== candidate.id
                    ? `${fullName} asked for someone else by name. Have they agreed to see ${candidate.name}, a ${candidate.sex}?`
                    : undefined
                }
                done={`Given to ${candidate.name}`}
              >
                Give to {candidate.name}
                {candidate.id === suggested && ' (suggested)'}
              </ActionButton>
            ))}
          </div>
        )
      }
    >
      <strong>{formatSlot(visit)}</strong>
      {reason && ` · ${reason}`}
    </AppointmentRow>
  )
}

export function PractitionerAttention({ uncovered, unassigned, unstaffedServices }: Attention) {
  const suggestions = unassigned.flatMap(({ id, suggested }) =>
    suggested ? { id, practitioner: suggested } : [],
  )
  return (
    <>
      <Group
        title="Booked, but the time or the practitioner has gone"
        advice="These patients have been told nothing, and will come. Give each visit to someone else, or move it."
        rows={uncovered.map(visitRow)}
      />
      <Group
        title="Visits with no practitioner"
        advice={`Their time is kept meanwhile.${unassigned.length > SHOWN ? ` These are the first ${SHOWN} of ${unassigned.length}.` : ''}`}
        rows={unassigned.slice(0, SHOWN).map(visitRow)}
        before={suggestions.length > 0 && <AssignAllButton visits={suggestions} />}
      />
      <Group
        title="Services that nobody offers"
        advice="Patients can choose these online, and then find no free time. Add each to a practitioner, or take it off online booking."
        rows={unstaffedServices.map(({ id, label }) => (
          <Item key={id} text={label}>
            <Link href={`/admin/collections/services/${id}`} prefetch={false}>
              Open the service
            </Link>
          </Item>
        ))}
      />
    </>
  )
}
