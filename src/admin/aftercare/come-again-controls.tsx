'use client'

import { toast } from '@payloadcms/ui'
import { useState } from 'react'
import { callRest } from '@/admin/use-action'
import { comeAgainDay, describeComeAgain, type ComeAgain } from '@/domain/aftercare/come-again'
import { formatDay } from '@/domain/clinic-time'
import { counted } from '@/domain/counted'

const WEEKS = [1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 26, 52]

interface ComeAgainControlsProps {
  id: string
  date: string
  today: string
  stored: ComeAgain
  setsWeeks: boolean
  /** The owner has not turned the reminder off. */
  reminds: boolean
}

/** Each change is saved at once, with no refresh, which would refill the form around it. */
export function ComeAgainControls(props: ComeAgainControlsProps) {
  const { id, date, today, stored, setsWeeks, reminds } = props
  const [{ weeks, agreed, reminded }, setSaved] = useState(stored)
  const [busy, setBusy] = useState(false)

  async function save(change: Partial<ComeAgain>) {
    setBusy(true)
    try {
      await callRest('POST', 'appointments/come-again', { id, ...change })
      setSaved((last) => ({ ...last, ...change, ...(change.weeks === null && { agreed: false }) }))
      toast.success('“Come again” is saved')
    } catch (error) {
      toast.error('Not saved', { description: error instanceof Error ? error.message : undefined })
    }
    setBusy(false)
  }

  const day = weeks && comeAgainDay(date, weeks)
  return (
    <section className="desk-section quick-form come-again" aria-label="Come again">
      {setsWeeks ? (
        <label>
          Come again in
          <select
            value={weeks ?? ''}
            disabled={busy}
            onChange={({ target }) => void save({ weeks: Number(target.value) || null })}
          >
            <option value="">Not set</option>
            {[...new Set([...WEEKS, weeks ?? 1])].map((each) => (
              <option key={each} value={each}>
                {counted(each, 'week')}
              </option>
            ))}
          </select>
        </label>
      ) : (
        weeks && <h4>{describeComeAgain(weeks)}</h4>
      )}
      {day && (
        <p className="quiet">
          That is {formatDay(day)}.{' '}
          {reminded
            ? 'Its one reminder has been issued.'
            : !reminds && 'Reminders are turned off in Clinic details.'}
        </p>
      )}
      {day && reminds && !reminded && day >= today && (
        <label className="tick">
          <input
            type="checkbox"
            checked={agreed}
            disabled={busy}
            onChange={({ target }) => void save({ agreed: target.checked })}
          />
          The patient agreed to one reminder then, if nothing is booked
        </label>
      )}
    </section>
  )
}
