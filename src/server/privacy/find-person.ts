import type { ClientSession } from 'mongodb'
import { Refusal } from '@/domain/errors'
import { emailField } from '@/domain/fields'
import { cleanLine } from '@/domain/typed-text'
import type { Deps } from '@/server/deps'
import { toE164 } from '@/server/phone'

export interface Person {
  /** A phone or an e-mail address. */
  contact: string
  /** A family shares both, so a name narrows it to one of them. */
  name?: string
}

const sameName = (a: string, b: string) => cleanLine(a).toLowerCase() === cleanLine(b).toLowerCase()

/** Every record of a person and, given their name, those under the other phones and addresses that they booked with. */
export async function findPerson({ db }: Deps, { contact, name }: Person, session?: ClientSession) {
  const typed = toE164(contact) ?? emailField.safeParse(contact).data
  if (!typed) throw new Refusal('BAD_REQUEST', 'Enter a phone number or an e-mail address.')
  const isThem = (other: string) => !name || sameName(other, name)

  async function bookingsUnder(contacts: string[]) {
    const either = { $or: [{ phone: { $in: contacts } }, { email: { $in: contacts } }] }
    return {
      appointments: (await db.appointments.find(either, { session }).toArray()).filter(
        ({ fullName }) => isThem(fullName),
      ),
      abandonedPayments: (await db.abandonedPayments.find(either, { session }).toArray()).filter(
        ({ fullName }) => isThem(fullName),
      ),
    }
  }
  // Without a name, following a shared address to another phone would reach another person.
  const direct = await bookingsUnder(name ? [typed] : [])
  const contacts = [
    ...new Set([
      typed,
      ...[...direct.appointments, ...direct.abandonedPayments].flatMap(({ phone, email }) => [
        phone,
        email || typed,
      ]),
    ]),
  ]
  const { appointments, abandonedPayments } = await bookingsUnder(contacts)

  const tokens = appointments.map(({ token }) => token)
  const ownCheckouts = {
    $or: [
      { token: { $in: tokens } },
      { 'details.phone': { $in: contacts } },
      { 'details.email': { $in: contacts } },
    ],
  }
  const checkouts = (await db.checkouts.find(ownCheckouts, { session }).toArray()).filter(
    ({ details }) => !details || isThem(details.fullName),
  )
  const messages = (
    await db.contactSubmissions.find({ email: { $in: contacts } }, { session }).toArray()
  ).filter((message) => isThem(message.name))
  const mail = await db.outbox
    .find({ appointment: { $in: appointments.map(({ _id }) => _id) } }, { session })
    .toArray()
  return { contacts, appointments, abandonedPayments, checkouts, messages, mail }
}
