import { getServerSession } from 'next-auth'
import { headers } from 'next/headers'
import { patientAuthOptions } from '@/server/account/auth-options'
import { loadDeps } from './load'

/** The address that this browser has signed in with as a patient, if any. */
export async function loadPatientEmail() {
  const session = await getServerSession(patientAuthOptions(await loadDeps(), await headers()))
  return session?.user?.email ?? null
}
