'use client'

import { useState } from 'react'
import * as z from 'zod/mini'
import { QuickForm } from '@/admin/appointments/quick-form'
import { Popup } from '@/admin/desk/popup'
import { callRest } from '@/admin/use-action'
import { formatDay } from '@/domain/clinic-time'
import { describeDifference, differenceOf, expectedOf } from '@/domain/money/cash-count'
import { formatPaise, parseRupees } from '@/domain/money/paise'

interface DayProps {
  day: string
  takenPaise: number
  /** As at the last count. */
  floatPaise: number
}

const answer = z.object({ takenPaise: z.number(), differencePaise: z.number() })

function CountForm({ day, takenPaise, onDone, ...last }: DayProps & { onDone: () => void }) {
  const [opening, setOpening] = useState(last.floatPaise ? String(last.floatPaise / 100) : '')
  const [counted, setCounted] = useState('')
  const [floatPaise, countedPaise] = [
    opening.trim() ? parseRupees(opening) : 0,
    parseRupees(counted),
  ]

  async function save({ note }: Record<string, FormDataEntryValue>) {
    if (floatPaise === null || countedPaise === null)
      throw new Error('Enter the amount in rupees, such as 1,200 or 499.50')
    const count = { day, floatPaise, countedPaise, note }
    return answer.parse(await callRest('POST', 'payments/close-day', count))
  }
  const done = (saved: z.infer<typeof answer>) =>
    `Day closed: ${describeDifference(saved.differencePaise)}${saved.takenPaise === takenPaise ? '' : '. The day’s cash changed while you counted.'}`

  return (
    <QuickForm label="Save the count" failed="Failed to save the count" {...{ save, done, onDone }}>
      <label>
        Cash in the box now (₹)
        <input
          inputMode="decimal"
          autoComplete="off"
          required
          value={counted}
          onChange={({ target }) => setCounted(target.value)}
        />
      </label>
      <label>
        Cash that it opened with (₹), if any
        <input
          inputMode="decimal"
          autoComplete="off"
          value={opening}
          onChange={({ target }) => setOpening(target.value)}
        />
      </label>
      <p role="status">
        The day’s cash is {formatPaise(takenPaise)}
        {floatPaise !== null && (
          <>
            , so expect <strong>{formatPaise(expectedOf({ floatPaise, takenPaise }))}</strong>
          </>
        )}
        .{' '}
        {floatPaise !== null && countedPaise !== null && (
          <>
            Your count:{' '}
            <strong>
              {describeDifference(differenceOf({ floatPaise, takenPaise, countedPaise }))}
            </strong>
            .
          </>
        )}
      </p>
      <label>
        Why it differs, if you know
        <input name="note" autoComplete="off" maxLength={200} />
      </label>
    </QuickForm>
  )
}

export function CloseDay({ again, ...props }: DayProps & { again: boolean }) {
  return (
    <Popup label={again ? 'Count again' : 'Close the day'} title={`Close ${formatDay(props.day)}`}>
      {(close) => <CountForm {...props} onDone={close} />}
    </Popup>
  )
}
