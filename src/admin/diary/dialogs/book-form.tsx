import { useState } from 'react'
import * as z from 'zod/mini'
import { QuickForm } from '@/admin/appointments/quick-form'
import { PatientInputs } from '@/admin/patients/patient-inputs'
import { callRest } from '@/admin/use-action'
import { toTime } from '@/domain/schedule/spans'
import { PractitionerSelect, Tick, TimeSelect, useAnswer } from './form-parts'
import type { GapProps } from './gap-forms'
import { startsIn } from '@/admin/diary/geometry'

const freeServices = z.object({
  services: z.array(z.object({ label: z.string(), minutes: z.number() })),
})

const UNDECIDED = 'Not decided Yet'

export function BookForm({ at, day, team, startEvery, onDone }: GapProps) {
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

  async function save({ overbook, ...typed }: Record<string, FormDataEntryValue>) {
    choose(service)
    const visit = { ...typed, date, time, practitioner, overbook: !!overbook }
    await callRest('POST', 'appointments', visit).catch((error: unknown) => {
      setRefusals(refusals + 1)
      throw error
    })
  }
  return (
    <QuickForm
      label="Book this time"
      done="Appointment booked"
      failed="Failed to book"
      save={save}
      onDone={onDone}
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
