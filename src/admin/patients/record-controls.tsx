'use client'

import { useDocumentInfo, useFormModified } from '@payloadcms/ui'
import * as z from 'zod/mini'
import { ActionButton } from '@/admin/action-button'
import type { KnownPatient } from '@/domain/patients/known-patient'
import { PatientAlert } from './patient-alert'

const savedRecord = z.object({ alert: z.nullish(z.string()) })

/** In the browser, because Payload does not render a server panel again after a save. */
export function SavedAlert() {
  return <PatientAlert alert={savedRecord.safeParse(useDocumentInfo().data).data?.alert} />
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
  if (useFormModified()) return <p className="quiet">Save your changes before you merge.</p>
  return (
    <div className="actions">
      <ActionButton
        calls={[{ method: 'POST', path: 'patients/merge', data: { keep: id, double: double.id } }]}
        ask={`Move all of ${double.fullName} (No. ${double.number}) into this record of ${fullName}? Their visits, notes and alert are kept. A merge cannot be undone.`}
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
          double.alert
            ? `The alert of ${double.fullName} will no longer show for ${fullName}. Are they two people?`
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
