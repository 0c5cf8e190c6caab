import { pageMetadata } from '@/app/(site)/page-metadata'
import { loadClinic, loadDeps } from '@/app/load'
import { loadPatientEmail } from '@/app/load-patient'
import { MyAppointments } from '@/features/account/my-appointments'
import { SignInForm } from '@/features/account/sign-in-form'
import { readOwnBookings } from '@/server/account/read-own-bookings'
import { limitMessage } from '@/server/limits'

export const dynamic = 'force-dynamic'

export const generateMetadata = () =>
  pageMetadata({
    path: '/account',
    title: 'My Appointments',
    description: 'See and manage your appointments.',
    private: true,
  })

export default async function Account({
  searchParams,
}: {
  searchParams: Promise<{ error?: unknown }>
}) {
  const email = await loadPatientEmail()
  const linkFailed = !!(await searchParams).error
  if (email)
    return (
      <MyAppointments
        email={email}
        linkFailed={linkFailed}
        bookings={await readOwnBookings(await loadDeps(), email)}
      />
    )
  return (
    <SignInForm
      linkFailed={linkFailed}
      limitMessages={{
        Limit: limitMessage('accountMail'),
        AddressLimit: limitMessage('mailToOneAddress'),
      }}
      phone={(await loadClinic()).phone}
    />
  )
}
