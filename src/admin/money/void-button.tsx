import { callRest, useAction } from '@/admin/use-action'
import { useMay } from '@/admin/use-may'
import { isAdmin } from '@/domain/staff/roles'

interface VoidButtonProps {
  of: 'payment' | 'bill'
  id: string
  question?: string
  onDone: () => void
  children?: string
}

export function VoidButton({
  of,
  id,
  question = 'Void a payment only if it was entered by mistake. What was wrong?',
  onDone,
  children = 'Void',
}: VoidButtonProps) {
  const { busy, run } = useAction()
  if (!useMay(isAdmin)) return null
  async function press() {
    const reason = prompt(question)
    if (reason === null) return
    const call = () => callRest('POST', `${of}s/void`, { id, reason })
    const done = of === 'bill' ? 'Bill voided' : 'Payment voided'
    if (await run(call, done, `Failed to void the ${of}`)) onDone()
  }
  return (
    <button type="button" disabled={busy} onClick={() => void press()}>
      {children}
    </button>
  )
}
