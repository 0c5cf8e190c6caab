'use client'

import { useEffect, useState } from 'react'
import * as z from 'zod/mini'
import { callRest } from '@/admin/use-action'

const REFRESH_MS = 10_000

const text = z.string()
const answer = z.object({
  messages: z.array(
    z.object({
      ...{ id: text, about: text, channel: text, status: text, when: text },
      problem: z.nullable(text),
    }),
  ),
})

/** What the patient has been sent about a visit, and how far each message got. */
export function VisitMessages({ id }: { id: string }) {
  const [messages, setMessages] = useState<z.infer<typeof answer>['messages']>([])
  useEffect(() => {
    // After a failure, what is shown stays until the next try.
    const load = () =>
      void callRest('GET', `outbox/of-visit?id=${id}`).then(
        (body) => setMessages(answer.parse(body).messages),
        () => undefined,
      )
    load()
    const timer = setInterval(load, REFRESH_MS)
    return () => clearInterval(timer)
  }, [id])
  if (messages.length === 0) return null
  return (
    <section aria-label="Messages" className="visit-messages">
      <h4>Messages</h4>
      {messages.map(({ about, channel, status, when, problem, ...message }) => (
        <p key={message.id}>
          {about}
          <strong data-status={status}>{status}</strong>
          <span className="quiet">{`${channel} · ${when}`}</span>
          {problem && <span className="mistake">{problem}</span>}
        </p>
      ))}
    </section>
  )
}
