'use client'

import { Link, toast, useAuth } from '@payloadcms/ui'
import { useRouter } from 'next/navigation'

export function SignedInAs() {
  const { user, logOut } = useAuth()
  const router = useRouter()
  async function signOut() {
    if (!(await logOut().catch(() => false))) return toast.error('Failed to sign out')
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
