'use client'

import { CalendarDays } from 'lucide-react'
import { useState, type SubmitEvent } from 'react'
import type { ClinicPhone } from '@/domain/clinic'
import { button } from '@/ui/controls/button'
import { CallAndWhatsApp } from '@/ui/clinic/call-and-whatsapp'
import { Notice } from '@/ui/controls/notice'
import { OutcomeFrame } from '@/ui/layout/outcome-frame'
import { postToAuth, UNREACHABLE } from './post-to-auth'

interface SignInFormProps {
  linkFailed: boolean
  /** The words for each limit that a request can meet, by its name. */
  limitMessages: Record<string, string>
  phone: ClinicPhone | null
}

export function SignInForm({ linkFailed, limitMessages, phone }: SignInFormProps) {
  const [state, setState] = useState<'idle' | 'sending' | 'sent'>('idle')
  const [problem, setProblem] = useState(
    linkFailed ? 'That link has been used or is too old. Please ask for a new one.' : null,
  )

  async function send(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault()
    const typed = new FormData(event.currentTarget).get('email')
    // Zod would put the page over its script budget.
    const fields = await import('@/domain/fields').catch(() => null)
    if (!fields) {
      setProblem(`The link could not be sent. ${UNREACHABLE}`)
      return
    }
    const { data: email, error } = fields.emailField.safeParse(typed)
    setProblem(error?.issues[0]?.message ?? null)
    if (!email) return
    setState('sending')
    const verdict = await postToAuth('signin/email', { email })
    const sent = verdict?.error === null
    setState(sent ? 'sent' : 'idle')
    if (!sent)
      setProblem(
        limitMessages[verdict?.error ?? ''] ?? `The link could not be sent. ${UNREACHABLE}`,
      )
  }

  return (
    <OutcomeFrame
      icon={<CalendarDays size={26} />}
      title="My Appointments"
      lead="For patients on a course of visits. You never need to sign in to book."
    >
      <form method="post" noValidate onSubmit={(event) => void send(event)} className="grid gap-4">
        <label className="grid gap-1 font-semibold">
          The email address you booked with
          <input
            name="email"
            type="email"
            required
            autoComplete="email"
            className="control font-normal"
          />
        </label>
        <button disabled={state === 'sending'} className={button()}>
          {state === 'sending' ? 'Sending...' : 'Email me a sign-in link'}
        </button>
        <div role="status" className="empty:-mt-4">
          {problem ? (
            <Notice tone="trouble">
              {problem}
              {Object.values(limitMessages).includes(problem) && (
                <CallAndWhatsApp
                  phone={phone}
                  message="Hello, I would like to ask about my appointments."
                />
              )}
            </Notice>
          ) : (
            state === 'sent' && (
              <Notice>
                If that address has a booking with us, a link is on its way. Please look in your
                inbox, and in spam.
              </Notice>
            )
          )}
        </div>
      </form>
      <p className="text-sm text-muted">
        Booked with no e-mail? Open the link that you saved, or ask the clinic to send it again.
      </p>
    </OutcomeFrame>
  )
}
