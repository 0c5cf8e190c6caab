'use client'

import { toast, useAuth } from '@payloadcms/ui'
import { useRouter } from 'next/navigation'
import { useTransition } from 'react'
import * as z from 'zod/mini'
import { callRest } from '@/admin/use-action'
import { notePath } from '@/domain/notes/visit-note'
import { isClinician } from '@/domain/staff/roles'
import type { User } from '@/payload-types'

const opened = z.object({ id: z.string() })

/** Opens the visit's note, or today's for a patient, and starts it if there is none. Only clinicians see it. */
export function WriteNote({ about }: { about: { appointment: string } | { patient: string } }) {
  const [router, { user }] = [useRouter(), useAuth<User>()]
  const [busy, start] = useTransition()
  async function open() {
    try {
      router.push(notePath(opened.parse(await callRest('POST', 'visit-notes/open', about)).id))
    } catch (error) {
      toast.error('The note did not open', {
        description: error instanceof Error ? error.message : undefined,
      })
    }
  }
  if (!isClinician(user)) return null
  return (
    <button type="button" className="main" disabled={busy} onClick={() => start(open)}>
      Write note
    </button>
  )
}
