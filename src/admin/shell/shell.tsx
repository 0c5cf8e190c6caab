'use client'

import { Link, toast, useAuth } from '@payloadcms/ui'
import { useRouter } from 'next/navigation'
import { useMay } from '@/admin/use-may'
import { isSuperAdmin, worksAtDesk } from '@/domain/staff/roles'
import { callRest } from '@/admin/use-action'

export function SignedInAs() {
  const { user, setUser } = useAuth()
  const router = useRouter()
  async function signOut() {
    // Not Payload's logOut, which reports success whatever the server said.
    if (!(await callRest('POST', 'users/logout').catch(() => null)))
      return toast.error('Failed to sign out')
    setUser(null)
    toast.success('Signed out successfully')
    router.push('/admin/login')
  }
  return (
    <div className="actions signed-in">
      <span>{user?.email}</span>
      <button type="button" data-leaves-page onClick={() => void signOut()}>
        Sign Out
      </button>
    </div>
  )
}

export function TodayLink() {
  return (
    useMay(worksAtDesk) && (
      <Link href="/admin" className="nav__link today-link">
        Today
      </Link>
    )
  )
}

export function ImportLink() {
  return (
    useMay(isSuperAdmin) && (
      <Link href="/admin?view=import" prefetch={false} className="nav__link">
        Import
      </Link>
    )
  )
}
