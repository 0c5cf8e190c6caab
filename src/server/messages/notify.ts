import type { ClientSession } from 'mongodb'
import { whatsAppFormOf } from '@/content/whatsapp/messages'
import { PROBLEMS } from '@/content/whatsapp/problems'
import type { Mail } from '@/domain/messages/mail'
import type { Person } from '@/domain/patients/identity'
import type { StoredMail } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { spendAllowance } from './allowance'
import { FOR_THE_DESK } from './by-hand'
import { hasConsent } from './consent'
import { outboxRow } from './queue-mail'

interface Options {
  /** If nothing automatic reaches them, the desk is asked to send it. A booking's news uses `untold`. */
  byHand?: boolean
  /** Unsent by then, it is dropped. */
  expiresAt?: Date
}

/**
 * Writes an outbox row for each channel that reaches the patient, and says whether they have one.
 * Pass the session of the message's cause. An appointment will do as `to`.
 */
export async function notify(
  deps: Deps,
  session: ClientSession,
  to: Person & { email?: string | null },
  mail: Mail,
  { byHand = false, expiresAt }: Options = {},
) {
  const { fullName, phone, email } = to
  const write = (address: string, fields?: Partial<StoredMail>) =>
    deps.db.outbox.insertOne(
      {
        ...outboxRow(deps, address, mail),
        ...{ fullName, phone, ...fields },
        ...(expiresAt && { expiresAt }),
      },
      { session },
    )

  if (email) await write(email)
  const template = whatsAppFormOf(mail)?.template.name
  if (!template || !phone) return !!email

  const agreed = await hasConsent(deps, session, to)
  if (agreed && (await spendAllowance(deps, session, phone)))
    await write(phone, {
      ...{ channel: 'whatsapp', template, tries: 0, onlyChannel: !email },
      ...(mail.kind === 'reminder' && {
        slot: { date: mail.booking.date, time: mail.booking.time },
      }),
    })
  else if (!email && (agreed || byHand))
    await write(phone, { ...FOR_THE_DESK, ...(agreed && { problem: PROBLEMS.tooMany }) })
  // So that staff see why only the mail went.
  else if (agreed)
    await write(phone, {
      ...{ channel: 'whatsapp', status: 'failed', problem: PROBLEMS.tooMany },
      ...{ mail: null, sendAt: null },
    })
  return !!email || agreed
}
