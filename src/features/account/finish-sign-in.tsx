'use client'

import { KeyRound } from 'lucide-react'
import { button } from '@/ui/controls/button'
import { OutcomeFrame } from '@/ui/layout/outcome-frame'
import { useFragmentToken } from '@/ui/controls/use-fragment'

/** The mail's link only shows this button: a scanner that opens the link uses nothing up. */
export function FinishSignIn() {
  const token = useFragmentToken()
  return (
    <OutcomeFrame
      icon={<KeyRound size={26} />}
      title="One more press"
      lead="This signs you in on this device, to see your appointments."
    >
      <form
        method="post"
        action={`/api/auth/callback/email?token=${token || 'none'}`}
        className="grid"
      >
        <input type="hidden" name="callbackUrl" value="/account" />
        <button disabled={token === null} className={button()}>
          Sign in
        </button>
      </form>
    </OutcomeFrame>
  )
}
