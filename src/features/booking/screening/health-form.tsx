'use client'

import { formatSlot } from '@/domain/clinic-time'
import { button } from '@/ui/controls/button'
import { Notice } from '@/ui/controls/notice'
import { Choice, GuardianFields } from './form-parts'
import { useHealthForm } from './use-health-form'

const CHOICES = { Yes: true, No: false }

export function HealthForm({ token, onSent }: { token: string; onSent: () => void }) {
  const { form, draft, problem, sending, change, send, retry } = useHealthForm(token, onSent)
  const notice = problem && (
    <Notice role="alert" tone="trouble">
      {problem}
    </Notice>
  )
  if (!form && !problem) return <p role="status">Opening the form…</p>
  if (!form)
    return (
      <div className="grid gap-4">
        {notice}
        <button type="button" onClick={retry} className={button('outline')}>
          Try again
        </button>
      </div>
    )

  const byGuardian = form.needsGuardian || draft.by === 'guardian'
  return (
    <form
      aria-label="Health form"
      // The desk's tablet must not offer one patient's entries to the next.
      autoComplete="off"
      className="grid gap-6"
      onSubmit={(event) => {
        event.preventDefault()
        void send(form)
      }}
    >
      <p className="leading-snug">
        For{' '}
        <strong>
          <bdi>{form.fullName}</bdi>
        </strong>
        : {form.service}, {formatSlot(form)}.
      </p>
      <fieldset className="grid gap-3">
        <legend className="mb-2 font-semibold">
          {form.needsGuardian ? 'A parent or guardian answers for a child' : 'Who is answering?'}
        </legend>
        {!form.needsGuardian && (
          <div className="grid gap-3 sm:grid-cols-2">
            <Choice
              name="by"
              checked={draft.by === 'patient'}
              onChoose={() => change({ by: 'patient' })}
            >
              I am the patient, and 18 or older
            </Choice>
            <Choice name="by" checked={byGuardian} onChoose={() => change({ by: 'guardian' })}>
              I am their parent or guardian
            </Choice>
          </div>
        )}
        {byGuardian && (
          <>
            <GuardianFields value={draft.guardian} onChange={(guardian) => change({ guardian })} />
            <p className="text-muted">Below, “you” means the patient.</p>
          </>
        )}
      </fieldset>
      {form.questions.map((question, index) => (
        <div key={index} className="border-t border-line pt-5">
          <fieldset>
            <legend dir="auto" className="mb-2 leading-snug font-semibold">
              {question}
            </legend>
            <div className="grid max-w-xs grid-cols-2 gap-3">
              {Object.entries(CHOICES).map(([label, answer]) => (
                <Choice
                  key={label}
                  name={`answer-${index}`}
                  checked={draft.answers[question] === answer}
                  onChoose={() => change({ answers: { ...draft.answers, [question]: answer } })}
                >
                  {label}
                </Choice>
              ))}
            </div>
          </fieldset>
        </div>
      ))}
      <div className="grid gap-3 rounded-xl bg-ivory p-4 sm:p-6">
        {form.consent.split(/\n+/).map((paragraph, index) => (
          <p key={index} dir="auto">
            {paragraph}
          </p>
        ))}
        <label className="flex gap-3 leading-snug font-semibold">
          <input
            type="checkbox"
            required
            checked={draft.agreed}
            onChange={(event) => change({ agreed: event.target.checked })}
            className="size-6 shrink-0 accent-leaf"
          />
          {byGuardian
            ? 'I have read this, and agree for the patient'
            : 'I have read this, and agree'}
        </label>
      </div>
      {notice}
      <button disabled={sending} className={button()}>
        {sending ? 'Sending…' : 'Send my answers'}
      </button>
      <p className="text-sm text-muted">
        Only the clinic’s practitioners and its owner can read the answers. If you are unsure of
        one, or would rather talk first, ask at the clinic’s desk.
      </p>
    </form>
  )
}
