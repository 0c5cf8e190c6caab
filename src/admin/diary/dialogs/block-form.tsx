import { useState } from 'react'
import { QuickForm } from '@/admin/appointments/quick-form'
import { callRest } from '@/admin/use-action'
import {
  overlaps,
  QUARTER_HOURS,
  spanBetween,
  spanFrom,
  toMinutes,
  toTime,
} from '@/domain/schedule/spans'
import { PractitionerSelect, TimeSelect } from './form-parts'
import type { GapProps } from './gap-forms'

const LAST_END = toMinutes('23:45')

export function BlockForm({ at, day, team, onDone }: GapProps) {
  const [from, setFrom] = useState(at.time)
  const [chosenEnd, setEnd] = useState('')
  const [practitioner, setPractitioner] = useState(at.practitioner)
  const until = chosenEnd > from ? chosenEnd : toTime(Math.min(toMinutes(from) + 60, LAST_END))
  const touched = day.visits.filter(
    (visit) =>
      visit.state === 'upcoming' &&
      (!practitioner || visit.practitioner === practitioner) &&
      overlaps(spanFrom(visit.time, visit.minutes), spanBetween(from, until)),
  )
  return (
    <QuickForm
      label="Block this time"
      done="The time is blocked"
      failed="Failed to block the time"
      onDone={onDone}
      save={({ reason }) =>
        callRest('POST', 'time-blocks', { date: day.date, from, until, practitioner, reason })
      }
    >
      <div className="quick-form__row">
        <TimeSelect
          label="From"
          value={from}
          times={QUARTER_HOURS.slice(0, -1)}
          onChange={setFrom}
        />
        <TimeSelect
          label="Until"
          value={until}
          times={QUARTER_HOURS.filter((time) => time > from)}
          onChange={setEnd}
        />
      </div>
      <PractitionerSelect
        label="Block for"
        value={practitioner}
        team={team}
        none="The whole clinic"
        onChange={setPractitioner}
      />
      <label>
        Reason (optional)
        <input name="reason" maxLength={100} autoComplete="off" />
      </label>
      {touched.length > 0 && (
        <p className="diary-warning" role="status">
          Booked in this time: {touched.map(({ fullName }) => fullName).join(', ')}. Blocking it
          cancels nobody. You will find them under Needs attention.
        </p>
      )}
    </QuickForm>
  )
}
