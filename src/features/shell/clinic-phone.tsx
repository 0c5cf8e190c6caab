'use client'

import { createContext, type ReactNode } from 'react'
import type { ClinicPhone } from '@/domain/clinic'

/** For the error screen, to which Next passes nothing from the server. */
export const ClinicPhoneContext = createContext<ClinicPhone | null>(null)

export function ClinicPhoneProvider(props: { value: ClinicPhone | null; children: ReactNode }) {
  return <ClinicPhoneContext {...props} />
}
