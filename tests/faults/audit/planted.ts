import { expect } from 'playwright/test'
import { audit } from './audit'

const seatedIn = ({ appointments }) => appointments.filter(({ status }) => status === 'confirmed')
const without = (rows, isLost) => rows.filter((row) => !isLost(row))

/** What the audit must say, and the damage to a copy of sound records that should make it. */
const DAMAGE = {
  'Patients with no room': (records) => {
    const [{ date, time }] = seatedIn(records)
    for (const each of seatedIn(records)) Object.assign(each, { date, time })
  },
  // Its start differs, and falls in the other's cleaning.
  'In two places': (records) => {
    const [first, second] = seatedIn(records)
    const { practitioner } = first
    Object.assign(first, { date: '2000-01-01', time: '09:00', service: 'Long visit' })
    Object.assign(second, { date: '2000-01-01', time: '10:15', practitioner })
  },
  '’s wish kept': (records, { team }) => {
    for (const each of seatedIn(records)) each.practitioner = team[0].id
  },
  '’s seat:': ({ seats }) => (seats.find(({ appointment }) => appointment).minutes += 15),
  'Seats:': ({ seats }) => seats.push({ appointment: 'a deleted one' }),
  'Payments in the ledger': ({ books }) => books.payments.push({ status: 'captured' }),
  '’s refunds:': ({ books }) => books.refunds.push(books.refunds[0]),
  'Desk payments:': ({ payments }) => payments.push(payments[0]),
  '’s desk payments': ({ payments }) => payments[0].amountPaise--,
  '’s bills': ({ bills }) => bills[0].balancePaise++,
  'out of turn: 2,': ({ bills }) => bills.splice(bills.findIndex(isFirstBill), 1),
  'out of turn: 1,': ({ bills }) => bills.push(bills.find(isFirstBill)),
  'Mail that never arrived': (records) => {
    const [lost] = records.inbox
    records.inbox = without(records.inbox, ({ messageId }) => messageId === lost.messageId)
  },
  'WhatsApp messages sent twice': ({ phones }) => phones.push(phones[0]),
  '’s WhatsApp messages': (records) => {
    const { _id } = records.outbox.find(({ template }) => template === 'visit_confirmed')
    records.outbox = without(records.outbox, (row) => row._id === _id)
  },
  'The order on': ({ phones }) => phones.reverse(),
  'News that never reached': (records) => {
    const { _id } = records.outbox.find(
      ({ kind, status }) => kind === 'confirmed' && status === 'delivered',
    )
    records.phones = without(records.phones, ({ row }) => row === _id)
  },
  '’s place on the wait-list': ({ waitlist }) => waitlist.pop(),
  '’s offer arrived': (records) => {
    const waiter = records.waitlist.find(({ endedAt }) => !endedAt)
    waiter.offers.push({ at: waiter.createdAt })
    for (const name of ['inbox', 'phones', 'outbox'])
      records[name] = without(records[name], ({ to }) => [waiter.phone, waiter.email].includes(to))
  },
}

function isFirstBill({ number }) {
  return /\D0*1$/.test(number)
}

/** A clean audit means something only if it would have noticed. */
export function expectAuditToNoticeDamage(records, told) {
  for (const [words, damage] of Object.entries(DAMAGE)) {
    const copy = structuredClone(records)
    damage(copy, told)
    expect(audit(copy, told)).toContainEqual(expect.stringContaining(words))
  }
  return Object.keys(DAMAGE).length
}
