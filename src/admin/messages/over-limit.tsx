'use client'

import type { ComponentProps } from 'react'
import * as z from 'zod/mini'
import { ActionButton } from '@/admin/action-button'
import { callRest } from '@/admin/use-action'
import { overLimitWords } from '@/content/whatsapp/problems'

const answer = z.object({ overLimit: z.boolean() })

interface Recipient {
  id: string
  email?: string | null
  byWhatsApp?: boolean | null
}

/** After a change that sends a message: what to say in place of "on its way", if that may be untrue. */
export async function overLimitNote({ id, email, byWhatsApp }: Recipient) {
  if (!byWhatsApp) return null
  return callRest('GET', `outbox/of-visit?id=${id}`).then(
    (body) => (answer.parse(body).overLimit ? overLimitWords(!!email) : null),
    () => 'See the visit’s Messages for what was sent.',
  )
}

interface MessageButtonProps extends Omit<ComponentProps<typeof ActionButton>, 'done'> {
  to: Recipient
  /** What the press did, apart from the message. */
  done?: string
  /** Said only if the message will go. */
  sent: string
}

export const MessageButton = ({ to, done = '', sent, ...button }: MessageButtonProps) => (
  <ActionButton
    {...button}
    done={async () => `${done} ${(await overLimitNote(to)) ?? sent}`.trim()}
  />
)
