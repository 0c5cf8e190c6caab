'use client'

import dynamic from 'next/dynamic'
import { useState } from 'react'
import { button } from '@/ui/controls/button'
import { Notice } from '@/ui/controls/notice'
import { FormPrompt } from './form-prompt'

const HealthForm = dynamic(async () => (await import('./health-form')).HealthForm, {
  loading: () => <p role="status">Opening the form…</p>,
})

const takeFocus = (element: HTMLElement | null) => element?.focus()
const scrollTo = (element: HTMLElement | null) => element?.scrollIntoView({ block: 'start' })

interface BookingHealthFormProps {
  token: string
  answered: boolean
  onSent: () => void
}

/** The health form on the manage page. A family shares that link, so it never shows an answer. */
export function BookingHealthForm({ token, answered, onSent }: BookingHealthFormProps) {
  const [step, setStep] = useState<'closed' | 'open' | 'sent'>(() =>
    !answered && new URLSearchParams(location.search).get('open') === 'form' ? 'open' : 'closed',
  )
  const open = () => setStep('open')
  function finish() {
    onSent()
    setStep('sent')
  }

  if (step === 'open')
    return (
      <section ref={scrollTo} className="grid scroll-mt-24 gap-3 print:hidden">
        <h2 className="text-2xl">Health form</h2>
        <HealthForm token={token} onSent={finish} />
      </section>
    )
  if (answered)
    return (
      <Notice ref={step === 'sent' ? takeFocus : null} tabIndex={-1} className="print:hidden">
        <p>
          <strong>The health form has been answered.</strong> Thank you.
        </p>
        <button type="button" onClick={open} className="link justify-self-start text-left">
          Something has changed: answer again
        </button>
      </Notice>
    )
  return (
    <FormPrompt>
      <button type="button" onClick={open} className={button()}>
        Answer the health form
      </button>
    </FormPrompt>
  )
}
