import { expect } from 'playwright/test'
import { audit } from './audit'

/** What the audit must say, and the damage to a copy of sound records that should make it. */
const DAMAGE = {
  ' patients': ({ appointments }) => {
    const [{ date, time }] = appointments
    for (const each of appointments) Object.assign(each, { date, time })
  },
  'Seats:': ({ seats }) =>
    seats.splice(
      seats.findIndex(({ appointment }) => appointment),
      1,
    ),
  'Payments in the ledger': ({ books }) => books.payments.push({ status: 'captured' }),
  '’s refunds:': ({ books }) => books.refunds.push(books.refunds[0]),
  'Mail that never arrived': (records) => {
    const [lost] = records.inbox
    records.inbox = records.inbox.filter(({ messageId }) => messageId !== lost.messageId)
  },
}

/** A clean audit means something only if it would have noticed. */
export function expectAuditToNoticeDamage(records, told) {
  for (const [words, damage] of Object.entries(DAMAGE)) {
    const copy = structuredClone(records)
    damage(copy)
    expect(audit(copy, told)).toContainEqual(expect.stringContaining(words))
  }
}
