import { useState } from 'react'
import type { KnownPatient } from '@/domain/patients/known-patient'
import { Suggestions } from './suggestions'

interface PatientPickerProps {
  button: string
  question: string
  /** The id of a patient to leave out. */
  except?: string
  onPick: (patient: KnownPatient) => void
}

/** A button that opens a search for a patient. It sits inside Payload's form, which Enter would save. */
export function PatientPicker({ button, question, except, onPick }: PatientPickerProps) {
  const [typed, setTyped] = useState<string | null>(null)
  if (typed === null)
    return (
      <div className="actions">
        <button type="button" onClick={() => setTyped('')}>
          {button}
        </button>
      </div>
    )
  return (
    <>
      <label className="patient-picker">
        {question}
        <input
          className="plain-control"
          type="search"
          autoFocus
          placeholder="Their name, phone or number"
          onChange={({ target }) => setTyped(target.value)}
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
      </label>
      <Suggestions
        typed={typed}
        except={except}
        onPick={(patient) => {
          onPick(patient)
          setTyped(null)
        }}
      />
    </>
  )
}
