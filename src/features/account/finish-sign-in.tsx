'use client'

import { KeyRound } from 'lucide-react'
import { useState } from 'react'
import { Notice } from '@/ui/controls/notice'
import { button } from '@/ui/controls/button'
import { OutcomeFrame } from '@/ui/layout/outcome-frame'
import { useFragmentToken } from '@/ui/controls/use-fragment'
import { postToAuth, UNREACHABLE } from './post-to-auth'

/** The mail's link only shows this button: a scanner that opens the link uses nothing up. */
export function FinishSignIn() {
  const token = useFragmentToken()
  const [state, setState] = useState<'idle' | 'sending' | 'failed'>('idle')

  async function signIn() {
    setState('sending')
    const verdict = await postToAuth(`callback/email?token=${token || 'none'}`, {
      callbackUrl: '/account',
    })
    if (!verdict) {
      setState('failed')
      return
    }
    location.replace(new URL(verdict.error ? '/account?error=Link' : '/account', location.origin))
  }

  return (
    <OutcomeFrame
      icon={<KeyRound size={26} />}
      title="One more press"
      lead="This signs you in on this device, to see your appointments."
    >
      <button
        type="button"
        disabled={token === null || state === 'sending'}
        onClick={() => void signIn()}
        className={button()}
      >
        Sign in
      </button>
      {state === 'failed' && (
        <Notice role="alert" tone="trouble">
          We could not sign you in. {UNREACHABLE}
        </Notice>
      )}
    </OutcomeFrame>
  )
}
