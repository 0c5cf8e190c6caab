import { toast } from '@payloadcms/ui'
import { useState } from 'react'
import * as z from 'zod/mini'
import { QuickForm } from '@/admin/appointments/quick-form'
import { overLimitNote } from '@/admin/messages/over-limit'
import { callRest } from '@/admin/use-action'
import { spacedPhone } from '@/domain/patients/spaced-phone'
import { seenWith } from '@/domain/appointments/appointment'
import type { DiaryVisit } from '@/domain/appointments/desk'
import { effectsOfMove, type Destination } from '@/domain/appointments/move'
import { slotEnd } from '@/domain/appointments/visit-state'
import { formatSlot, isDay, slotStart } from '@/domain/clinic-time'
import type { PractitionerChoice } from '@/domain/schedule/practitioner'
import { isByName, suits } from '@/domain/schedule/preference'
import type { Slot } from '@/domain/schedule/timetable'
import { PractitionerSelect, Tick, TimeSelect, useAnswer } from './form-parts'

const freeTimes = z.object({ slots: z.array(z.object({ time: z.string(), open: z.boolean() })) })

interface MoveFormProps {
  /** As it was when it was picked up, so that a change since then refuses the move. */
  visit: DiaryVisit
  dropped: Destination
  team: PractitionerChoice[]
  now: Slot
  onDone: () => void
}

function whoIsTold({ email, byWhatsApp, phone }: DiaryVisit, isNews: boolean) {
  if (!isNews) return byWhatsApp ? 'No message is sent.' : 'No e-mail is sent.'
  if (byWhatsApp) return `We will send the change by WhatsApp${email ? ' and e-mail' : ''}.`
  return email
    ? `We will e-mail the change to ${email}.`
    : `They have no e-mail address, so tell them yourself: ${spacedPhone(phone)}.`
}

/** Confirms a drag, and is the way to move a visit without one. */
export function MoveForm({ visit, dropped, team, now, onDone }: MoveFormProps) {
  const { id, fullName, service, minutes, preference } = visit
  const memberOf = (wanted: string | null) => team.find((each) => each.id === wanted)
  const [to, setTo] = useState({
    ...dropped,
    practitioner: memberOf(dropped.practitioner)?.id ?? null,
  })
  const { changes, moved, leavesNamed, isNews } = effectsOfMove(visit, to, slotStart(now))
  const question = {
    ...{ date: to.date, practitioner: to.practitioner, service, minutes, appointment: id },
    askedFor: leavesNamed ? null : preference,
  }
  const { answer, isCurrent } = useAnswer('free-times', question, freeTimes)
  const slots = answer?.slots ?? []
  // A visit may keep a start that is no longer offered.
  const isFree = slots.find(({ time }) => time === to.time)?.open ?? !moved
  const taker = memberOf(to.practitioner)
  const wrongSex = taker && !isByName(preference) && !suits(taker, preference)
  const isPending = visit.status === 'pending'

  async function save({ overbook, backdate }: Record<string, FormDataEntryValue>) {
    if (!changes && !isPending) throw new Error('Choose another day, time or practitioner.')
    await callRest('PATCH', `appointments/${id}`, {
      ...{ ...to, status: 'confirmed', overbook: !!overbook, backdate: !!backdate },
      seenAs: seenWith(visit, visit.practitioner),
    })
    const note = isNews && (await overLimitNote(visit))
    if (note) toast.warning(note)
  }
  return (
    <QuickForm
      label="Move the visit"
      done="Visit moved"
      failed="Failed to move the visit"
      save={save}
      onDone={onDone}
    >
      <p className="quiet">
        {[`Now: ${formatSlot(visit)}`, service, visit.withWhom].filter(Boolean).join(' · ')}
      </p>
      <div className="quick-form__row">
        <label>
          Day
          <input
            type="date"
            required
            defaultValue={to.date}
            onChange={({ target }) => isDay(target.value) && setTo({ ...to, date: target.value })}
          />
        </label>
        <TimeSelect
          label="Starts at"
          value={to.time}
          times={slots.flatMap(({ time, open }) => (open ? time : []))}
          onChange={(time) => setTo({ ...to, time })}
        />
      </div>
      <PractitionerSelect
        label="With"
        value={to.practitioner}
        team={team}
        none="Whoever is free"
        onChange={(practitioner) => setTo({ ...to, practitioner })}
      />
      <div className="diary-effects" role="status">
        {(changes || isPending) && (
          <p>
            <strong>
              To {formatSlot(to)}
              {taker && `, with ${taker.name}`}.
            </strong>{' '}
            {whoIsTold(visit, isNews || isPending)}
          </p>
        )}
        {leavesNamed && (
          <p className="diary-warning">
            {fullName} asked for {memberOf(preference)?.name ?? 'someone else'} by name. Move it
            only if they have agreed to see {taker?.name}, a {taker?.sex}.
          </p>
        )}
        {wrongSex && (
          <p className="mistake">
            {fullName} asked for a {preference}, so {taker.name} cannot take it.
          </p>
        )}
      </div>
      {(changes || isPending) && isCurrent && !isFree && !wrongSex && (
        <>
          <p className="mistake" role="alert">
            This time is not free for a visit of {minutes} minutes.
          </p>
          <Tick name="overbook">Overbook</Tick>
        </>
      )}
      {moved && slotEnd({ ...to, minutes }) <= slotStart(now) && (
        <Tick name="backdate">The visit was at this past time</Tick>
      )}
    </QuickForm>
  )
}
