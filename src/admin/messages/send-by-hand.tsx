'use client'

import { callRest, useAction } from '@/admin/use-action'

interface SendByHandProps {
  id: string
  phone: string
  link: string | null
  sent: boolean
  callFirst: boolean
}

/** One press opens the written message and ticks it. Staff untick one that they did not then send. */
export function SendByHand({ id, phone, link, sent, callFirst }: SendByHandProps) {
  const { busy, run } = useAction()
  const mark = (isSent: boolean) =>
    void run(
      () => callRest('POST', 'outbox/by-hand', { id, sent: isSent }),
      isSent ? 'Ticked' : 'Unticked',
      'That was not saved',
    )
  return (
    <>
      {link && (
        <a
          href={link}
          target="_blank"
          rel="noreferrer"
          className={sent || callFirst ? undefined : 'main'}
          onClick={() => mark(true)}
        >
          WhatsApp
        </a>
      )}
      <a href={`tel:${phone}`} className={callFirst && !sent ? 'main' : undefined}>
        Call
      </a>
      <label className="sent-tick">
        <input type="checkbox" checked={sent} disabled={busy} onChange={() => mark(!sent)} />
        {callFirst ? 'Told' : 'Sent'}
      </label>
    </>
  )
}
