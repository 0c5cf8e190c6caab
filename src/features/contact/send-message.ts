import { contactMessage } from '@/domain/messages/contact-message'
import { api, refusalOf } from '@/trpc/client'

export { SentToast } from './sent-toast'

/** Null once sent, or why the message was refused. Any other failure throws. */
export async function sendMessage(form: FormData) {
  const message = contactMessage.safeParse(Object.fromEntries(form))
  if (!message.success) return message.error.issues.map((issue) => issue.message).join('. ')
  try {
    await api.contact.send.mutate(message.data)
    return null
  } catch (error) {
    const refusal = refusalOf(error)
    if (refusal?.code === 'TOO_MANY_REQUESTS' || refusal?.code === 'BAD_REQUEST')
      return refusal.message
    throw error
  }
}
