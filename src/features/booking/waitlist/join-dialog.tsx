import { useState, type ComponentProps, type SubmitEvent } from 'react'
import { formatShortDay } from '@/domain/clinic-time'
import type { WindowDay } from '@/domain/schedule/availability'
import { daysToWaitFor, MOST_DAYS } from '@/domain/waitlist/waitlist'
import type { Draft } from '@/features/booking/form/draft'
import { api, refusalOf } from '@/trpc/client'
import { button } from '@/ui/controls/button'
import { Dialog } from '@/ui/controls/dialog'
import { Joined } from './joined'

const NO_ANSWER = 'We could not reach the clinic. Please check your connection and try again.'

interface JoinDialogProps {
  days: WindowDay[]
  /** The booking form's own, so that nothing is typed twice or lost on closing. */
  draft: Draft
  withWhom: string | null
  whatsAppConsent: string | null
  onChange: (change: Partial<Draft>) => void
  onClose: () => void
}

export function JoinDialog({
  days,
  draft,
  withWhom,
  whatsAppConsent,
  onChange,
  onClose,
}: JoinDialogProps) {
  // Fixed on opening, so that a refresh of the calendar takes no ticked day away.
  const [choices] = useState(() => daysToWaitFor(days, draft.date))
  const [dates, setDates] = useState(() =>
    choices.flatMap(({ date }) => (date === draft.date || choices.length === 1 ? date : [])),
  )
  const [busy, setBusy] = useState(false)
  const [problem, setProblem] = useState<{ message: string; field?: string }>()
  const [token, setToken] = useState<string>()

  async function join(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault()
    const form = event.currentTarget
    const [date, ...otherDates] = dates
    if (!date) {
      setProblem({ message: 'Please choose a day' })
      return
    }
    const { fullName, phone, email, noEmail, service, practitioner, whatsapp } = draft
    setBusy(true)
    try {
      const joined = await api.waitlist.join.mutate({
        ...{ fullName, phone, service, practitioner, date, otherDates, whatsapp },
        email: noEmail ? '' : email.trim(),
      })
      setToken(joined.token)
    } catch (error) {
      const refusal = refusalOf(error)
      setProblem(refusal ?? { message: NO_ANSWER })
      if (refusal?.field) form.querySelector<HTMLElement>(`[name="${refusal.field}"]`)?.focus()
    }
    setBusy(false)
  }

  const text = (
    name: 'fullName' | 'phone' | 'email',
    label: string,
    input: ComponentProps<'input'>,
  ) => (
    <label className="grid gap-1 font-semibold">
      {label}
      <input
        name={name}
        value={draft[name]}
        {...input}
        aria-invalid={problem?.field === name}
        onChange={(event) => onChange({ [name]: event.target.value })}
        className="control font-normal"
      />
    </label>
  )
  const choice = ({ date, sunnahDay }: WindowDay) => {
    const checked = dates.includes(date)
    return (
      <label
        key={date}
        className="choice min-h-12 flex-col py-1 text-base leading-tight has-disabled:opacity-50"
      >
        <input
          type="checkbox"
          checked={checked}
          disabled={!checked && dates.length >= MOST_DAYS}
          onChange={() =>
            setDates(checked ? dates.filter((each) => each !== date) : [...dates, date].sort())
          }
        />
        {formatShortDay(date)}
        {sunnahDay && <span className="text-xs font-normal"> Sunnah day</span>}
      </label>
    )
  }

  return (
    <Dialog
      title={token ? 'You are on the wait-list' : 'Join the wait-list'}
      busy={busy}
      onClose={onClose}
    >
      {token ? (
        <Joined {...{ dates, token }} email={draft.noEmail ? '' : draft.email.trim()} />
      ) : (
        <form
          noValidate
          onSubmit={(event) => void join(event)}
          onChange={() => setProblem(undefined)}
          className="grid gap-4"
        >
          <p className="leading-snug wrap-anywhere text-muted">
            <strong className="block text-forest">
              {[draft.service, withWhom].filter(Boolean).join(' · ')}
            </strong>
            We tell you if a time frees. Joining costs nothing.
          </p>
          <fieldset>
            <legend className="mb-1 font-semibold">
              Which days would suit you?{' '}
              {choices.length > MOST_DAYS && (
                <span className="text-sm font-normal text-muted">(up to {MOST_DAYS})</span>
              )}
            </legend>
            <div className="grid grid-cols-3 gap-1.5">{choices.map(choice)}</div>
          </fieldset>
          {text('fullName', 'Full name', {
            required: true,
            autoComplete: 'name',
            autoCapitalize: 'words',
            dir: 'auto',
          })}
          {text('phone', 'Phone', { required: true, type: 'tel', autoComplete: 'tel' })}
          {!draft.noEmail &&
            text('email', 'Email (optional)', { type: 'email', autoComplete: 'email' })}
          {whatsAppConsent && (
            <label className="flex gap-3 leading-snug">
              <input
                type="checkbox"
                checked={draft.whatsapp}
                onChange={({ target }) => onChange({ whatsapp: target.checked })}
                className="size-6 shrink-0 accent-leaf"
              />
              {whatsAppConsent}
            </label>
          )}
          {problem && (
            <p role="alert" className="leading-snug font-semibold text-clay">
              {problem.message}
            </p>
          )}
          <button type="submit" disabled={busy} className={button()}>
            {busy ? 'Joining…' : 'Join the wait-list'}
          </button>
          <p className="text-sm leading-snug text-muted">
            We use these details only to tell you of a free time, and delete the entry after its
            last day.
          </p>
        </form>
      )}
    </Dialog>
  )
}
