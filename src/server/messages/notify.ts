import type { ClientSession } from 'mongodb'
import { whatsAppFormOf } from '@/content/whatsapp-messages'
import type { Mail } from '@/domain/messages/mail'
import type { Deps } from '@/server/deps'
import { usesWhatsApp } from '@/server/settings'
import { spendAllowance } from './allowance'
import { hasConsent, type Addressee } from './consent'
import { outboxRow } from './queue-mail'

interface Options {
  /** If nothing automatic reaches them, the desk is asked to send it. A booking's news uses `untold`. */
  byHand?: boolean
  /** Unsent by then, it is dropped. */
  expiresAt?: Date
}

/**
 * Writes an outbox row for each channel that reaches the patient, and says whether there was one.
 * Pass the session of the message's cause. An appointment will do as `to`.
 */
export async function notify(
  deps: Deps,
  session: ClientSession,
  to: Addressee & { email?: string | null },
  mail: Mail,
  { byHand = false, expiresAt }: Options = {},
) {
  const { fullName, phone, email } = to
  const hasTemplate = !!whatsAppFormOf(mail)
  const byWhatsApp =
    hasTemplate &&
    usesWhatsApp(deps.settings) &&
    (await hasConsent(deps, session, to)) &&
    (await spendAllowance(deps, session, phone))

  const row = (address: string) => ({
    ...outboxRow(deps, address, mail),
    ...{ fullName, phone },
    ...(expiresAt && { expiresAt }),
  })
  const { outbox } = deps.db
  if (email) await outbox.insertOne(row(email), { session })
  if (byWhatsApp)
    await outbox.insertOne(
      { ...row(phone), channel: 'whatsapp', onlyChannel: !email, byHand },
      { session },
    )
  else if (!email && byHand && hasTemplate)
    await outbox.insertOne({ ...row(phone), channel: 'desk', sendAt: null }, { session })
  return !!email || byWhatsApp
}
