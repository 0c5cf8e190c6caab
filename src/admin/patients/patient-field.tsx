'use client'

import { useDocumentInfo, useField, useFormProcessing } from '@payloadcms/ui'
import { useEffect, useState } from 'react'
import * as z from 'zod/mini'
import { useFormText } from '@/admin/fields/use-form-text'
import { describePatient, type KnownPatient } from '@/domain/patients/known-patient'
import { AlertTick } from './alert-tick'
import { PatientAlert } from './patient-alert'
import { AlertLink, PatientLink } from './patient-link'
import { PatientPicker } from './patient-picker'
import { Suggestions } from './suggestions'
import { useMatch } from './use-lookup'

const savedVisit = z.object({
  id: z.string(),
  fullName: z.string(),
  phone: z.string(),
  patient: z.nullish(z.string()),
})

function useText(path: string) {
  const { value, setValue } = useField<string | null | undefined>({ path })
  return [value ?? '', setValue] as const
}

/** On an appointment's form: suggestions, whose visit it is, and their alert. */
export function PatientField() {
  const saved = savedVisit.safeParse(useDocumentInfo().data).data
  const [linked, link] = useText('patient')
  const [fullName, setFullName] = useText('fullName')
  const [phone, setPhone] = useText('phone')
  const email = useFormText('email')
  const { setValue: setEmail } = useField({ path: 'email' })
  const [seen, setSeen] = useText('alertSeen')

  const savedPatient = saved?.patient ?? ''
  const isPicked = !!linked && linked !== savedPatient
  // A pick holds for the name that it was made under: another name is someone else.
  const { initialValue: carriedOver } = useField<string | undefined>({ path: 'fullName' })
  const [pickedAs = carriedOver, setPickedAs] = useState<string>()
  useEffect(() => {
    if (isPicked && fullName !== pickedAs) link(savedPatient || null, true)
  }, [isPicked, fullName, pickedAs, link, savedPatient])

  const retyped = fullName !== saved?.fullName || phone !== saved.phone
  const saving = useFormProcessing()
  const details = { fullName, phone, email }
  const match = useMatch({ ...details, patient: isPicked || !retyped ? linked : '' }, saving)
  const { patient, alert } = match

  function pickRecord({ id }: KnownPatient) {
    setPickedAs(fullName)
    link(id)
  }
  function pickWithDetails(known: KnownPatient) {
    setPickedAs(known.fullName)
    setFullName(known.fullName)
    setPhone(known.phone)
    setEmail(known.email ?? '')
    link(known.id)
  }
  return (
    <div className="field-type patient-field">
      {retyped && !isPicked && (
        <Suggestions
          typed={phone && phone !== saved?.phone ? phone : fullName}
          onPick={pickWithDetails}
        />
      )}
      {patient && (
        <p>
          Patient:{' '}
          <PatientLink id={patient.id}>
            <bdi>{patient.fullName}</bdi>
          </PatientLink>
          , {describePatient(patient)} · <AlertLink id={patient.id} alert={alert} />
        </p>
      )}
      {match.failed && (
        <p className="mistake">The patient’s record and alert could not be loaded.</p>
      )}
      <PatientAlert alert={alert} />
      {alert && patient?.id !== savedPatient && (
        <AlertTick alert={alert} seen={seen} onChange={setSeen} />
      )}
      {savedPatient && (
        <PatientPicker
          button="Link to another patient"
          question="Whose visit is this?"
          onPick={pickRecord}
        />
      )}
    </div>
  )
}
