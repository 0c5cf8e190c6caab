'use client'

import { useDocumentInfo, useField, usePayloadAPI } from '@payloadcms/ui'
import type { SelectFieldClientProps } from 'payload'
import { useState } from 'react'
import * as z from 'zod/mini'
import { FieldFrame } from '@/admin/fields/field-frame'
import { useFormText } from '@/admin/fields/use-form-text'
import { NO_SLOTS } from '@/domain/booking/booking-window'
import { clinicClock, formatLongDay, formatTime, isDay } from '@/domain/clinic-time'
import { QUARTER_HOURS } from '@/domain/schedule/spans'
import { AskedByNameWarning } from './asked-by-name-warning'

const freeTimes = z.object({ slots: z.array(z.object({ time: z.string(), open: z.boolean() })) })
const savedAppointment = z.object({ id: z.string(), date: z.string(), time: z.string() })

/** The chosen day's times, with the full ones marked. A full one can still be picked, to overbook. */
export function TimeField({ field, path }: SelectFieldClientProps) {
  const { value, setValue, showError } = useField<string | undefined>({ path })
  const [date, service] = [useFormText('date'), useFormText('service')]
  const { value: overbook } = useField<boolean | undefined>({ path: 'overbook' })
  const { value: minutes } = useField<number | null | undefined>({ path: 'minutes' })
  const saved = savedAppointment.safeParse(useDocumentInfo().data).data
  const question = Object.entries({
    ...{ date, service, minutes: minutes ? String(minutes) : '', appointment: saved?.id ?? '' },
    practitioner: useFormText('practitioner'),
    askedFor: useFormText('askedFor'),
  }).filter(([, given]) => given)
  const [answer] = usePayloadAPI(
    date ? `/api/appointments/free-times?${new URLSearchParams(question)}&` : '',
  )
  const slots = freeTimes.safeParse(answer.data).data?.slots
  const isFree = (time: string) =>
    slots?.find((slot) => slot.time === time)?.open ??
    (!slots || (time === saved?.time && date === saved.date))
  const [today] = useState(() => clinicClock(new Date()).date)
  const hasPassed = isDay(date) && date < today && date !== saved?.date
  const onTheHour = (time: string) => time.endsWith(':00')
  const shown = QUARTER_HOURS.filter(
    (time) =>
      time === value ||
      slots?.some((slot) => slot.time === time) ||
      (overbook && (onTheHour(time) || slots?.some((slot) => !onTheHour(slot.time)))),
  )

  return (
    <FieldFrame field={field} path={path} showError={showError}>
      <AskedByNameWarning />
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
