import { useRef, useState } from 'react'
import * as z from 'zod/mini'
import { QuickForm } from '@/admin/appointments/quick-form'
import { overLimitNote } from '@/admin/messages/over-limit'
import { DeadlineOptions } from '@/admin/money/fee-request'
import { PatientInputs } from '@/admin/patients/patient-inputs'
import { callRest } from '@/admin/use-action'
import { useMay } from '@/admin/use-may'
import { formatPaise } from '@/domain/money/paise'
import { toTime } from '@/domain/schedule/spans'
import { handlesMoney } from '@/domain/staff/roles'
import { bookedWithFee, type BookedWithFee } from './fee-asked'
import { PractitionerSelect, Tick, TimeSelect, useAnswer } from './form-parts'
import type { GapProps } from './gap-forms'
import { startsIn } from '@/admin/diary/geometry'

const freeServices = z.object({
  services: z.array(z.object({ label: z.string(), minutes: z.number() })),
})

const UNDECIDED = 'Not decided Yet'

interface BookFormProps extends GapProps {
  /** In place of `onDone`, for a booking whose fee was asked for. */
  onAsked: (visit: BookedWithFee) => void
}

export function BookForm({ at, day, team, startEvery, sender, onDone, onAsked }: BookFormProps) {
  const mayAsk = useMay(handlesMoney) && sender.feePaise > 0
  const asked = useRef<BookedWithFee>(undefined)
  const [{ date, time, practitioner }, setSlot] = useState(at)
  const [chosen, choose] = useState<string>()
  // A refusal usually means that the diary has changed, so the question is asked again.
  const [refusals, setRefusals] = useState(0)
  const question = { date, time, practitioner, refusals }
  const { answer, isCurrent, isError } = useAnswer('free-services', question, freeServices)
  const services = answer?.services ?? []
  const service =
    chosen ?? (services.find(({ label }) => label === UNDECIDED) ?? services[0])?.label
  const fits = services.some(({ label }) => label === service)
  const times = day.columns
    .filter((column) => !practitioner || column.practitioner === practitioner)
    .flatMap(({ gaps }) => gaps.flatMap((gap) => startsIn(gap, startEvery).map(toTime)))

  async function save({
    overbook,
    askForFee,
    whatsapp,
    ...typed
  }: Record<string, FormDataEntryValue>) {
    choose(service)
    const visit = {
      ...typed,
      date,
      time,
      practitioner,
      overbook: !!overbook,
      ...(askForFee && { askForFee }),
      ...(whatsapp && { whatsapp: true }),
    }
    const saved = await callRest('POST', 'appointments', visit).catch((error: unknown) => {
      setRefusals(refusals + 1)
      throw error
    })
    const booked = bookedWithFee.safeParse(saved).data?.doc
    asked.current = booked && { ...booked, overLimitNote: await overLimitNote(booked) }
  }
  return (
    <QuickForm
      label="Book this time"
      done="Appointment booked"
      failed="Failed to book"
      save={save}
      onDone={() => (asked.current ? onAsked(asked.current) : onDone())}
    >
      <PatientInputs refusals={refusals} />
      <label>
        Service
        <select
          name="service"
          required
          value={service ?? ''}
          onChange={({ target }) => choose(target.value)}
        >
          {!fits && <option value={service ?? ''}>{service}</option>}
          {services.map(({ label, minutes }) => (
            <option key={label} value={label}>
              {`${label} · ${minutes} min`}
            </option>
          ))}
        </select>
      </label>
      <div className="quick-form__row">
        <TimeSelect
          label="Starts at"
          value={time}
          times={times}
          onChange={(next) => setSlot({ date, time: next, practitioner })}
        />
        <PractitionerSelect
          label="With"
          value={practitioner}
          team={team}
          none="Whoever is free"
          onChange={(next) => setSlot({ date, time, practitioner: next })}
        />
      </div>
      {mayAsk && (
        <label>
          Ask for the {formatPaise(sender.feePaise)} fee
          <select name="askForFee">
            <option value="">Do not ask</option>
            <DeadlineOptions visit={{ date, time }} />
          </select>
        </label>
      )}
      {sender.whatsAppConsent && (
        <Tick name="whatsapp">{`They agreed: “${sender.whatsAppConsent}”`}</Tick>
      )}
      {isError && <p className="mistake">The services that fit could not be loaded.</p>}
      {isCurrent && !fits && (
        <>
          <p className="mistake" role="alert">
            {service ? `${service} does not fit at this time.` : 'This time is not free.'}
          </p>
          {service && <Tick name="overbook">Overbook</Tick>}
        </>
      )}
    </QuickForm>
  )
}
