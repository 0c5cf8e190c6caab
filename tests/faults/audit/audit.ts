import { auditMessages } from './messages'
import { auditMoney } from './money'
import { indexBy } from './rows'
import { auditSeats } from './seats'
import { auditWaitlist } from './waitlist'

const COLLECTIONS = [
  'appointments',
  'seats',
  'checkouts',
  'payments',
  'bills',
  'outbox',
  'waitlist',
]

/** The database, the gateway's books, the inbox and the patients' phones, as plain data. */
export async function readRecords({ db, gateway, mail, whatsApp }) {
  const records = {
    books: { payments: gateway.books.payments, refunds: gateway.books.refunds },
    inbox: mail.received.map(({ messageId, subject, recipients: [to] }) => ({
      ...{ messageId, subject, to },
    })),
    phones: whatsApp.books.messages.map(({ phone, template, callbackData }) => ({
      ...{ to: `+${phone}`, template, row: callbackData },
    })),
  }
  for (const name of COLLECTIONS)
    records[name] = await db.collection(name).find().sort({ createdAt: 1, _id: 1 }).toArray()
  return JSON.parse(JSON.stringify(records))
}

/** Compares the records with one another, and with what everyone was told. Gives each difference. */
export function audit(records, told) {
  const differences = []
  const same = (what, found, wanted) => {
    if (JSON.stringify(found) !== JSON.stringify(wanted))
      differences.push(`${what}: ${JSON.stringify(found)}, not ${JSON.stringify(wanted)}`)
  }
  const withToken = indexBy(records.appointments, ({ token }) => token)
  const patients = told.patients.map((each) => ({ ...each, visit: withToken(each.token)[0] ?? {} }))
  for (const part of [auditSeats, auditMoney, auditMessages, auditWaitlist])
    part(records, { ...told, patients }, same)
  return differences
}
