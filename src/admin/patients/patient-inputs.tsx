import { useState } from 'react'
import { spacedPhone } from '@/domain/patients/spaced-phone'
import { describePatient, type KnownPatient } from '@/domain/patients/known-patient'
import { AlertTick } from './alert-tick'
import { PatientAlert } from './patient-alert'
import { Suggestions } from './suggestions'
import { useMatch } from './use-lookup'

/** Who is coming, for a plain form. The alert is looked up again after each of its `refusals`. */
export function PatientInputs({ refusals }: { refusals: number }) {
  const [typed, setTyped] = useState({ fullName: '', phone: '' })
  const [searchedBy, searchBy] = useState<keyof typeof typed>('fullName')
  const [picked, setPicked] = useState<KnownPatient | null>(null)
  const [seen, setSeen] = useState('')
  const { patient = picked, alert = picked?.alert } = useMatch(
    { ...typed, patient: picked?.id ?? '', email: '' },
    refusals,
  )

  function type(name: keyof typeof typed, value: string) {
    setTyped({ ...typed, [name]: value })
    // Another phone may be the same patient's, but another name is someone else.
    if (name === 'fullName') setPicked(null)
    searchBy(name)
  }
  function pick(known: KnownPatient) {
    setPicked(known)
    setTyped({ fullName: known.fullName, phone: spacedPhone(known.phone) })
  }
  // Straight under the field, or a phone's keyboard would cover them.
  const suggestionsFor = (name: keyof typeof typed) =>
    !picked && searchedBy === name && <Suggestions typed={typed[name]} onPick={pick} />
  return (
    <>
      <label>
        Name
        <input
          name="fullName"
          required
          autoComplete="off"
          value={typed.fullName}
          onChange={({ target }) => type('fullName', target.value)}
        />
      </label>
      {suggestionsFor('fullName')}
      <label>
        Phone
        <input
          name="phone"
          type="tel"
          required
          autoComplete="off"
          value={typed.phone}
          onChange={({ target }) => type('phone', target.value)}
        />
      </label>
      {suggestionsFor('phone')}
      {picked && <input type="hidden" name="patient" value={picked.id} />}
      {patient && <p className="quiet">Known patient: {describePatient(patient)}</p>}
      <PatientAlert alert={alert} />
      {alert && <AlertTick alert={alert} seen={seen} onChange={setSeen} />}
      <input type="hidden" name="alertSeen" value={seen} />
    </>
  )
}
