import Link from 'next/link'
import { ActionButton } from '@/admin/action-button'
import type { Attention } from '@/server/desk/attention/read-attention'
import { Item } from '@/admin/desk/attention-parts'

export function UnsentMail({
  id,
  to,
  kind,
  status,
  problem,
  appointmentId,
  alert,
}: Attention['mail'][number]) {
  const waiting = status === 'waiting'
  return (
    <Item
      alert={alert}
      text={
        <>
          <strong>{to}</strong> · {kind} · {problem}. It will {waiting ? 'be' : 'not be'} tried
          again.
        </>
      }
    >
      {appointmentId && (
        <Link href={`/admin/collections/appointments/${appointmentId}`} prefetch={false}>
          Open the appointment
        </Link>
      )}
      <ActionButton
        calls={[{ method: 'DELETE', path: `outbox/${id}` }]}
        ask={waiting ? 'This mail will then never be sent. Dismiss it?' : undefined}
        done="Dismissed"
      >
        Dismiss
      </ActionButton>
    </Item>
  )
}
