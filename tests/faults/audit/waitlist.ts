import { isDaytime } from '@/domain/messages/daytime'
import { lettersIn, OFFER } from './messages'
import { indexBy } from './rows'

const MOST_OFFERS_A_DAY = 3

export function auditWaitlist({ waitlist, outbox, inbox, phones }, { waiters, patients }, same) {
  const entriesOf = indexBy(waitlist, ({ phone }) => phone)
  const patientWith = indexBy(patients, ({ phone }) => phone)
  const [lettersTo, onPhone] = [lettersIn(inbox), indexBy(phones, ({ to }) => to)]
  const forTheDesk = indexBy(outbox, ({ channel, to }) => channel === 'desk' && to)

  for (const { fullName, phone, email, token, plan } of waiters) {
    const entries = entriesOf(phone)
    same(
      `${fullName}’s place on the wait-list`,
      entries.map((entry) => entry.token),
      plan === 'leaves' ? [] : [token],
    )
    const sent = [
      lettersTo(email).filter(({ subject }) => subject.startsWith(OFFER.subject)).length,
      onPhone(phone).filter(({ template }) => template === OFFER.template).length,
      forTheDesk(phone).filter(({ kind }) => kind === 'waitlist-offer').length,
    ]
    same(`Offers too many to ${fullName}`, Math.max(MOST_OFFERS_A_DAY, ...sent), MOST_OFFERS_A_DAY)

    for (const { endedAt, offers } of entries) {
      // A booking that was cancelled within a second may not have been seen.
      const status = patientWith(phone)[0]?.visit.status
      if (status !== 'cancelled') same(`${fullName} waits`, !endedAt, status !== 'confirmed')
      for (const { at } of offers) {
        same(`${fullName}’s offer came by day`, isDaytime(new Date(at)), true)
        if (!endedAt) same(`${fullName}’s offer arrived`, Math.max(...sent) > 0, true)
      }
    }
  }
}
