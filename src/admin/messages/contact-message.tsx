'use client'

import { useDocumentInfo } from '@payloadcms/ui'
import { useRouter } from 'next/navigation'
import { useEffect } from 'react'
import * as z from 'zod/mini'
import { whatsAppLink } from '@/domain/clinic'
import { clinicClock, formatLongDay, formatTime } from '@/domain/clinic-time'
import { ActionButton } from '@/admin/action-button'
import { callRest } from '@/admin/use-action'

const message = z.object({
  id: z.string(),
  email: z.nullish(z.string()),
  phone: z.nullish(z.string()),
  subject: z.string(),
  createdAt: z.string(),
  read: z.nullish(z.boolean()),
})
type Message = z.infer<typeof message>

function Reply({ email, phone, subject }: Message) {
  if (phone)
    return (
      <a href={whatsAppLink(phone, '')} target="_blank" rel="noreferrer">
        Reply
      </a>
    )
  return (
    email && (
      <a
        href={`mailto:${encodeURIComponent(email).replace('%40', '@')}?subject=${encodeURIComponent(`Re: ${subject}`)}`}
      >
        Reply
      </a>
    )
  )
}

export const UnreadCell = ({ rowData }: { rowData: Message }) =>
  rowData.read ? (
    'Read'
  ) : (
    <span className="status-badge" data-status="pending">
      Unread
    </span>
  )

export function MessageActionsCell({ rowData }: { rowData: Message }) {
  return (
    <div className="actions">
      <Reply {...rowData} />
      <ActionButton
        className="danger"
        calls={[{ method: 'DELETE', path: `contact-submissions/${rowData.id}` }]}
        ask="Are you sure you want to delete this submission?"
        done="Contact submission deleted successfully"
        failed="Error deleting contact submission:"
      >
        Delete
      </ActionButton>
    </div>
  )
}

/** Opening a message marks it read, and refreshes the header's count. */
export function OpenedMessage() {
  const opened = message.safeParse(useDocumentInfo().initialData).data
  const router = useRouter()
  const unreadId = opened && !opened.read ? opened.id : null
  useEffect(() => {
    // If this fails the message only stays unread.
    if (unreadId)
      callRest('PATCH', `contact-submissions/${unreadId}`, { read: true }).then(
        () => router.refresh(),
        () => undefined,
      )
  }, [unreadId, router])
  if (!opened) return null

  const { date, time } = clinicClock(new Date(opened.createdAt))
  return (
    <div className="desk-bar">
      <p>
        Received {formatLongDay(date)} at {formatTime(time)}
      </p>
      <div className="actions">
        <Reply {...opened} />
      </div>
    </div>
  )
}
