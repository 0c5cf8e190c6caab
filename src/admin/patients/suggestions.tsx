import { spacedPhone } from '@/domain/patients/spaced-phone'
import { describePatient, type KnownPatient } from '@/domain/patients/known-patient'
import { PatientAlert } from './patient-alert'
import { useSuggestions } from './use-lookup'

interface SuggestionsProps {
  typed: string
  except?: string
  onPick: (patient: KnownPatient) => void
}

export function Suggestions({ typed, except, onPick }: SuggestionsProps) {
  const { patients: found, failed } = useSuggestions(typed)
  const patients = found.filter(({ id }) => id !== except)
  if (failed)
    return <p className="patient-suggestions mistake">Known patients could not be looked up.</p>
  if (patients.length === 0) return null
  return (
    <ul className="patient-suggestions" aria-label="Known patients">
      {patients.map((patient) => (
        <li key={patient.id}>
          <button
            type="button"
            // Safari gives a button no focus, and the desk's search closes when it loses it.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => onPick(patient)}
          >
            <strong>
              <bdi>{patient.fullName}</bdi>
            </strong>{' '}
            <span className="quiet">{`${spacedPhone(patient.phone)} · ${describePatient(patient)}`}</span>
            <PatientAlert alert={patient.alert} />
          </button>
        </li>
      ))}
    </ul>
  )
}
