'use client'

import { Link, toast, useAuth } from '@payloadcms/ui'
import { useRouter } from 'next/navigation'
import { callRest } from './use-action'

export function SignedInAs() {
  const { user, logOut } = useAuth()
  const router = useRouter()
  async function signOut() {
    // Payload's logOut reports success whatever the server said, so it only clears the screen's state.
    if (!(await callRest('POST', 'users/logout').catch(() => null)))
      return toast.error('Failed to sign out')
    await logOut()
    toast.success('Signed out successfully')
    router.push('/admin/login')
  }
  return (
    <div className="actions signed-in">
      <span>{user?.email}</span>
      <button type="button" onClick={() => void signOut()}>
        Sign Out
      </button>
    </div>
  )
}

export function TodayLink() {
  const { user } = useAuth()
  return user?.role === 'writer' ? null : (
    <Link href="/admin" className="nav__link today-link">
      Today
    </Link>
  )
}
