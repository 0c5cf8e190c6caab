'use client'

import { useAuth } from '@payloadcms/ui'
import { useState } from 'react'
import type { AppointmentStatus } from '@/domain/appointments/appointment'
import { clinicClock } from '@/domain/clinic-time'
import { takesAnswers, type ScreeningState } from '@/domain/screening/state'
import { isClinician } from '@/domain/staff/roles'
import type { User } from '@/payload-types'
import { Answers } from './answers'
import { FormLinkButtons } from './form-link-buttons'
import { ScreeningBadge } from './screening-badge'

interface VisitScreeningProps {
  id: string
  date: string
  status: AppointmentStatus
  screening: ScreeningState | null
}

/** A visit's health form at the desk: its state, the ways to answer it and, for a clinician, the answers. */
export function VisitScreening({ id, date, status, screening }: VisitScreeningProps) {
  const { user } = useAuth<User>()
  const [today] = useState(() => clinicClock(new Date()).date)
  if (!screening) return null
  const buttons = <FormLinkButtons appointment={id} />
  return (
    // The key drops a code or answers that are on screen once they are out of date.
    <section key={`${id} ${screening}`} className="screening" aria-label="Health form">
      <p>
        <ScreeningBadge state={screening} />
      </p>
      {screening === 'missing' ? (
        buttons
      ) : (
        <>
          {isClinician(user) && <Answers appointment={id} />}
          {takesAnswers({ date, status }, today) && (
            <details>
              <summary>Have it answered again</summary>
              {buttons}
            </details>
          )}
        </>
      )}
    </section>
  )
}
