'use client'

import * as z from 'zod/mini'
import { callRest, useAction } from '@/admin/use-action'

const outcome = z.object({ released: z.number(), kept: z.number() })

const WARNING =
  'Someone may be paying right now. If they do pay and the time has been taken, they are offered another time or a refund. Release?'

interface ReleaseProps {
  date: string
  /** Both are left out for the whole day. */
  time?: string
  seat?: string
  children: string
}

export function ReleaseHolds({ children, ...held }: ReleaseProps) {
  const { busy, run } = useAction()
  async function release() {
    const { released, kept } = outcome.parse(await callRest('POST', 'seats/release', held))
    return `${released} released${kept > 0 ? `, ${kept} kept because the patient has paid` : ''}`
  }
  return (
    <button
      type="button"
      disabled={busy}
      onClick={() => confirm(WARNING) && void run(release, (words) => words, 'That did not work')}
    >
      {children}
    </button>
  )
}
