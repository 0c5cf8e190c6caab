'use client'

import * as z from 'zod/mini'
import { callRest, useAction } from '@/admin/use-action'

type Visits = { id: string; practitioner: string }[]

const outcome = z.object({ assigned: z.int(), skipped: z.int() })

async function assignAll(visits: Visits) {
  const counts = outcome.parse(await callRest('POST', 'appointments/assign', { visits }))
  if (counts.assigned === 0) throw new Error('They have been changed since this list was shown.')
  return counts
}

const describe = ({ assigned, skipped }: z.infer<typeof outcome>) =>
  `Assigned ${assigned}.${skipped > 0 ? ` Left ${skipped} that had changed meanwhile.` : ''}`

export function AssignAllButton({ visits }: { visits: Visits }) {
  const { busy, run } = useAction()
  return (
    <button
      type="button"
      className="main"
      disabled={busy}
      onClick={() => void run(() => assignAll(visits), describe, 'Failed to assign them')}
    >
      {`Assign ${visits.length} as suggested`}
    </button>
  )
}
