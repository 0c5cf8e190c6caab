'use client'

import { signOut } from 'next-auth/react'

export function SignOutButton() {
  return (
    <button type="button" onClick={() => void signOut()} className="link">
      Sign out
    </button>
  )
}
