'use client'

import { useDocumentInfo, useField, usePayloadAPI } from '@payloadcms/ui'
import type { SelectFieldClientProps } from 'payload'
import { useState } from 'react'
import * as z from 'zod/mini'
import { FieldFrame } from '@/admin/field-frame'
import { useFormText } from '@/admin/use-form-text'
import { APPOINTMENT_STATUSES, ownsSeat } from '@/domain/appointments/appointment'
import { NO_SLOTS } from '@/domain/booking/booking-form'
import { clinicClock, formatLongDay, formatTime, isDay } from '@/domain/clinic-time'
import { HOURS_OF_DAY } from '@/domain/schedule/timetable'

const freeTimes = z.object({ slots: z.array(z.object({ time: z.string(), open: z.boolean() })) })
const savedAppointment = z.object({
  id: z.string(),
  date: z.string(),
  time: z.string(),
  status: z.enum(APPOINTMENT_STATUSES),
})

/** The chosen day's times, with the full ones marked. A full one can still be picked, to overbook. */
export function TimeField({ field, path }: SelectFieldClientProps) {
  const { value, setValue, showError } = useField<string | undefined>({ path })
  const [date, service] = [useFormText('date'), useFormText('service')]
  const { value: overbook } = useField<boolean | undefined>({ path: 'overbook' })
  const [answer] = usePayloadAPI(
    date ? `/api/appointments/free-times?${new URLSearchParams({ date, service })}&` : '',
  )
  const slots = freeTimes.safeParse(answer.data).data?.slots
  const saved = savedAppointment.safeParse(useDocumentInfo().data).data
  const ownTime = saved?.date === date && ownsSeat(saved.status) ? saved.time : undefined
  const isFree = (time: string) =>
    !slots || time === ownTime || slots.some((slot) => slot.time === time && slot.open)
  const [today] = useState(() => clinicClock(new Date()).date)
  const hasPassed = isDay(date) && date < today && date !== saved?.date
  const shown = HOURS_OF_DAY.filter(
    (time) => overbook || time === value || slots?.some((slot) => slot.time === time),
  )

  return (
    <FieldFrame field={field} path={path} showError={showError}>
      <div className="actions" role="group" aria-label="Time">
        {shown.map((time) => (
          <button
            key={time}
            type="button"
            aria-pressed={time === value}
            onClick={() => setValue(time)}
          >
            {isFree(time) ? (
              formatTime(time)
            ) : (
              <s aria-label={`${formatTime(time)}, not free`}>{formatTime(time)}</s>
            )}
          </button>
        ))}
      </div>
      {slots?.length === 0 && <p className="mistake">{NO_SLOTS}</p>}
      {hasPassed && (
        <p className="mistake" role="alert">
          {formatLongDay(date)} has passed. Check the date and its year.
        </p>
      )}
    </FieldFrame>
  )
}
