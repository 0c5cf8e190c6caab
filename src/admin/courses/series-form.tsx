'use client'

import { useState } from 'react'
import * as z from 'zod/mini'
import { postOnce } from '@/admin/money/post-once'
import { useRequestId } from '@/admin/money/use-request-id'
import { Popup } from '@/admin/desk/popup'
import { TimeSelect } from '@/admin/diary/dialogs/form-parts'
import { AlertTick } from '@/admin/patients/alert-tick'
import { PatientAlert } from '@/admin/patients/patient-alert'
import { useAction } from '@/admin/use-action'
import { overLimitWords } from '@/content/whatsapp/problems'
import { isDay } from '@/domain/clinic-time'
import { readCount, visitsInWords } from '@/domain/courses/course'
import { seriesOf } from '@/domain/courses/series'
import type { Slot } from '@/domain/schedule/timetable'
import { SeriesPreview } from './series-preview'
import { useSeriesPlan } from './use-series-plan'

const MOST_DAYS_APART = 90

interface SeriesProps {
  id: string
  title: string
  left: number
  first: Slot & { askedFor: string }
  times: string[]
  /** Whom the patient can ask for. */
  choices: { value: string; label: string }[]
}

const outcome = z.object({
  booked: z.int(),
  mailed: z.boolean(),
  byWhatsApp: z.boolean(),
  overLimit: z.boolean(),
  repeated: z.boolean(),
})

function describeOutcome({
  booked,
  mailed,
  byWhatsApp,
  overLimit,
  repeated,
}: z.infer<typeof outcome>) {
  if (repeated) return 'This form had already booked its visits. Check them on the course.'
  if (overLimit) return `${visitsInWords(booked)} booked. ${overLimitWords(mailed)}`
  const told = mailed
    ? 'One e-mail is on its way.'
    : 'There is no e-mail address: WhatsApp the dates.'
  return `${visitsInWords(booked)} booked. ${byWhatsApp ? 'One WhatsApp message is on its way.' : told}`
}

function SeriesForm({
  id,
  left,
  first,
  times,
  choices,
  onDone,
}: SeriesProps & { onDone: () => void }) {
  const [rule, setRule] = useState({ ...first, every: '7', count: String(left) })
  // The series once staff have settled a clash. A new rule starts afresh.
  const [mended, setMended] = useState<Slot[] | null>(null)
  const [alertSeen, setAlertSeen] = useState('')
  const [attempt, setAttempt] = useState(0)
  const requestId = useRequestId()
  const { busy, run } = useAction()
  function change(changes: Partial<typeof rule>) {
    setRule({ ...rule, ...changes })
    setMended(null)
  }

  const [every, count] = [readCount(rule.every, MOST_DAYS_APART), readCount(rule.count, left)]
  const dated = isDay(rule.date) && rule.date.startsWith('2')
  const slots = mended ?? (dated && every && count ? seriesOf(rule, every, count) : [])
  const series = { id, slots, askedFor: rule.askedFor || null }
  const { plan, isCurrent, failed } = useSeriesPlan(slots.length > 0 ? series : null, attempt)
  const problem =
    (!dated && 'Choose the first date.') ||
    (!every && `Enter the days between visits, from 1 to ${MOST_DAYS_APART}.`) ||
    (!count && `Enter how many times. The course has ${visitsInWords(left)} left.`) ||
    (slots.length === 0 && 'Every visit is left out. Choose another date or time.') ||
    (failed && 'The times could not be checked.')
  const clashes = plan?.visits.filter(({ clash }) => clash).length ?? 0
  const ready = isCurrent && !!plan && clashes === 0 && (!plan.alert || alertSeen === plan.alert)

  async function book() {
    const send = async () =>
      outcome.parse(await postOnce('courses/book', { ...series, alertSeen, requestId }))
    if (await run(send, describeOutcome, 'Failed to book the visits')) onDone()
    else setAttempt(attempt + 1)
  }
  return (
    <div className="quick-form">
      <PatientAlert alert={plan?.alert} />
      <div className="course-fields">
        <label>
          First visit
          <input
            type="date"
            value={rule.date}
            onChange={({ target }) => change({ date: target.value })}
          />
        </label>
        <TimeSelect
          label="At"
          value={rule.time}
          times={times}
          onChange={(time) => change({ time })}
        />
        <label>
          Every (days)
          <input
            inputMode="numeric"
            value={rule.every}
            onChange={({ target }) => change({ every: target.value })}
          />
        </label>
        <label>
          How many times
          <input
            inputMode="numeric"
            value={rule.count}
            onChange={({ target }) => change({ count: target.value })}
          />
        </label>
      </div>
      <label>
        With
        <select value={rule.askedFor} onChange={({ target }) => change({ askedFor: target.value })}>
          <option value="">Whoever is free</option>
          {choices.map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      </label>
      {problem && (
        <p className="mistake" role="alert">
          {problem}
        </p>
      )}
      {plan && (
        <SeriesPreview
          {...{ visits: plan.visits, isCurrent }}
          onChange={(index, slot) => setMended(slots.toSpliced(index, 1, ...(slot ? [slot] : [])))}
        />
      )}
      {plan?.alert && <AlertTick alert={plan.alert} seen={alertSeen} onChange={setAlertSeen} />}
      <div className="actions">
        <button
          type="button"
          className="main"
          disabled={busy || !ready}
          onClick={() => void book()}
        >
          Book {visitsInWords(slots.length)}
        </button>
        {failed && (
          <button type="button" onClick={() => setAttempt(attempt + 1)}>
            Check again
          </button>
        )}
      </div>
      {clashes > 0 && (
        <p className="quiet">First choose another time for each one that is not free.</p>
      )}
    </div>
  )
}

export const BookSeries = (props: SeriesProps) => (
  <Popup label="Book the visits" title={props.title} className="main">
    {(close) => <SeriesForm {...props} onDone={close} />}
  </Popup>
)
