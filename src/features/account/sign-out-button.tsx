'use client'

import { useState } from 'react'
import { Notice } from '@/ui/controls/notice'
import { countSignOut } from '@/ui/controls/sign-out-count'
import { postToAuth, UNREACHABLE } from './post-to-auth'

export function SignOutButton() {
  const [state, setState] = useState<'idle' | 'sending' | 'failed'>('idle')

  async function signOut() {
    setState('sending')
    if (!(await postToAuth('signout'))) {
      setState('failed')
      return
    }
    countSignOut()
    // A full load, which also drops the pages that Next keeps for Back.
    location.replace(new URL('/account', location.origin))
  }

  return (
    <div className="grid gap-3">
      {state === 'failed' && (
        <Notice role="alert" tone="trouble">
          <p>
            <strong>You are still signed in.</strong> {UNREACHABLE}
          </p>
        </Notice>
      )}
      <button
        type="button"
        disabled={state === 'sending'}
        onClick={() => void signOut()}
        className="link"
      >
        Sign out
      </button>
    </div>
  )
}
