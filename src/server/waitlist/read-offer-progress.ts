import { sameName } from '@/domain/patients/name'
import type { Offer } from '@/domain/waitlist/offers'
import type { StoredMail, StoredWaitlistEntry } from '@/server/db/documents'
import type { Deps } from '@/server/deps'

const HAS_GONE: StoredMail['status'][] = ['sent', 'delivered', 'read']

/** Gives a function that says how far an offer to one of `entries` has got. Null once its rows are deleted. */
export async function readOfferProgress({ db }: Deps, entries: StoredWaitlistEntry[]) {
  const phones = entries.flatMap(({ phone, offers }) => (offers.length > 0 ? phone : []))
  const all =
    phones.length > 0
      ? await db.outbox.find({ kind: 'waitlist-offer', phone: { $in: phones } }).toArray()
      : []
  return (entry: StoredWaitlistEntry, { date, at }: Offer) => {
    // A sent row has lost its content, so it is known by its person and its time.
    const rows = all.filter(({ mail, phone, fullName, createdAt }) =>
      mail?.kind === 'waitlist-offer'
        ? mail.token === entry.token && mail.date === date && mail.offeredAt === at.getTime()
        : phone === entry.phone && sameName(fullName ?? '', entry.fullName) && createdAt >= at,
    )
    if (rows.some(({ channel, status }) => channel === 'desk' && status === 'waiting'))
      return 'for-the-desk'
    if (rows.some(({ status }) => HAS_GONE.includes(status))) return 'sent'
    return rows.length > 0 ? 'unsent' : null
  }
}
