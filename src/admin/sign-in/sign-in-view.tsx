import { redirect } from 'next/navigation'
import type { AdminViewServerProps } from 'payload'
import { getSafeRedirect } from 'payload/shared'
import { BrandLogo } from '@/admin/shell/brand'
import { SignInTabs } from './sign-in-tabs'

export function SignInView({
  initPageResult: { permissions, req },
  searchParams,
}: AdminViewServerProps) {
  const onward = getSafeRedirect({ fallbackTo: '/admin', redirectTo: searchParams?.redirect ?? '' })
  if (permissions.canAccessAdmin) redirect(onward)
  return (
    <main className="sign-in">
      <BrandLogo payload={req.payload} />
      <p>Login or register to access the admin area</p>
      <SignInTabs onward={onward} />
    </main>
  )
}
