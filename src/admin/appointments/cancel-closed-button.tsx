'use client'

import * as z from 'zod/mini'
import { callRest, useAction } from '@/admin/use-action'
import { counted } from '@/domain/counted'
import { useMay } from '@/admin/use-may'
import { handlesMoney } from '@/domain/staff/roles'

const outcome = z.object({ cancelled: z.int(), refunds: z.int(), skipped: z.int() })

async function cancelAll(ids: string[]) {
  const counts = outcome.parse(await callRest('POST', 'appointments/cancel-closed', { ids }))
  if (counts.cancelled === 0) throw new Error('They have been changed since this list was shown.')
  return counts
}

const describe = ({ cancelled, refunds, skipped }: z.infer<typeof outcome>) =>
  [
    `Cancelled ${counted(cancelled, 'booking')}.`,
    `Queued ${counted(cancelled, 'message')} and ${counted(refunds, 'refund')}.`,
    ...(skipped > 0 ? [`Left ${skipped} that had changed meanwhile.`] : []),
  ].join(' ')

export function CancelClosedButton({ ids }: { ids: string[] }) {
  const { busy, run } = useAction()
  if (!useMay(handlesMoney)) return null
  const ask = `Cancel ${counted(ids.length, 'booking')}, refund the online fees and tell the patients?`
  return (
    <button
      type="button"
      className="main"
      disabled={busy}
      onClick={() =>
        confirm(ask) && void run(() => cancelAll(ids), describe, 'Failed to cancel them')
      }
    >
      Cancel, refund and tell all
    </button>
  )
}
