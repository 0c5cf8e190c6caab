'use client'

import { useRouter } from 'next/navigation'
import { useState } from 'react'
import { patientPath } from './patient-link'
import { Suggestions } from './suggestions'

/** A suggestion opens that patient's page, and Enter searches the appointments. */
export function PatientSearch() {
  const router = useRouter()
  const [typed, setTyped] = useState('')
  return (
    <form action="/admin/collections/appointments" role="search" className="patient-search">
      <input
        type="search"
        name="search"
        autoComplete="off"
        aria-label="Find a patient"
        placeholder="Name, phone or reference"
        onChange={({ target }) => setTyped(target.value)}
      />
      <Suggestions typed={typed} onPick={({ id }) => router.push(patientPath(id))} />
    </form>
  )
}
