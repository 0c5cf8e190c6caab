'use client'

import { Check, ClipboardList } from 'lucide-react'
import { useState } from 'react'
import { useFragmentToken } from '@/ui/controls/use-fragment'
import { OutcomeFrame } from '@/ui/layout/outcome-frame'
import { HealthForm } from './health-form'

/** The form behind a link from the desk, on the clinic's tablet or the patient's phone. */
export function DeskHealthForm() {
  const token = useFragmentToken()
  const [sent, setSent] = useState<string>()
  function finish(used: string) {
    setSent(used)
    scrollTo(0, 0)
  }

  if (token === sent)
    return (
      <OutcomeFrame icon={<Check size={28} />} title="Thank you" lead="Your answers are saved.">
        <p role="status" className="text-center">
          Please tell the desk that you have finished. If this is the clinic’s tablet, hand it back.
        </p>
      </OutcomeFrame>
    )
  return (
    <OutcomeFrame
      icon={<ClipboardList size={26} />}
      title="Health form"
      lead="A few questions before your therapy."
    >
      <div className="min-h-dvh">
        {token && <HealthForm key={token} token={token} onSent={() => finish(token)} />}
        {token === '' && <p>Please ask the desk to open the form for you.</p>}
      </div>
    </OutcomeFrame>
  )
}
