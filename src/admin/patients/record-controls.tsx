'use client'

import { useDocumentInfo, useFormModified } from '@payloadcms/ui'
import * as z from 'zod/mini'
import { ActionButton } from '@/admin/action-button'
import { spacedPhone } from '@/domain/patients/spaced-phone'
import { callRest, useAction } from '@/admin/use-action'
import type { KnownPatient } from '@/domain/patients/known-patient'
import { PatientAlert } from './patient-alert'
import { PatientPicker } from './patient-picker'

const savedRecord = z.object({ alert: z.nullish(z.string()) })

const useSavedAlert = () => savedRecord.safeParse(useDocumentInfo().data).data?.alert

/** In the browser, because Payload does not render a server panel again after a save. */
export function SavedAlert() {
  return <PatientAlert alert={useSavedAlert()} />
}

const mergeQuestion = (double: KnownPatient, into: string) =>
  `Move all of ${double.fullName} (No. ${double.number}, ${spacedPhone(double.phone)}) into this record of ${into}? Their visits, notes and alert are kept. A merge cannot be undone.`

/** For a double that is not pointed out, such as one made under a new phone. */
export function MergeAnother({ id, fullName }: { id: string; fullName: string }) {
  const { run } = useAction()
  async function merge(double: KnownPatient) {
    if (!confirm(mergeQuestion(double, fullName))) return
    const send = () => callRest('POST', 'patients/merge', { keep: id, double: double.id })
    if (await run(send, 'Merged', 'Failed to merge')) location.reload()
  }
  if (useFormModified()) return null
  return (
    <PatientPicker
      button="Merge another record into this one"
      question="Which record is the same person?"
      except={id}
      onPick={(double) => void merge(double)}
    />
  )
}

interface DoubleButtonsProps {
  patient: { id: string; fullName: string; distinctFrom: string[] }
  double: KnownPatient
}

/** Both reload the page, or its form would save the old record back. */
export function DoubleButtons({
  patient: { id, fullName, distinctFrom },
  double,
}: DoubleButtonsProps) {
  const ownAlert = useSavedAlert()
  if (useFormModified()) return <p className="quiet">Save your changes before you merge.</p>
  return (
    <div className="actions">
      <ActionButton
        calls={[{ method: 'POST', path: 'patients/merge', data: { keep: id, double: double.id } }]}
        ask={mergeQuestion(double, fullName)}
        done="Merged"
        failed="Failed to merge"
        onDone={() => location.reload()}
      >
        Merge
      </ActionButton>
      <ActionButton
        calls={[
          {
            method: 'PATCH',
            path: `patients/${id}`,
            data: { distinctFrom: [...distinctFrom, double.id] },
          },
        ]}
        ask={
          double.alert || ownAlert
            ? `The alert of one will no longer show for the other. Are ${fullName} and ${double.fullName} two people?`
            : undefined
        }
        done="Marked as another person"
        onDone={() => location.reload()}
      >
        Not the same person
      </ActionButton>
    </div>
  )
}
