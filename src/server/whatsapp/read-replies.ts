import type { Deps } from '@/server/deps'

const SHOWN = 200
const UNREAD = { onWhatsApp: true, read: { $ne: true } } as const

export const countReplies = async ({ db }: Deps) =>
  (await db.contactSubmissions.distinct('phone', UNREAD)).length

/** The unread WhatsApp replies, together for each phone, with the patients who have it. */
export async function readReplies({ db }: Deps) {
  const rows = await db.contactSubmissions
    .find(UNREAD)
    .sort({ createdAt: 1, _id: 1 })
    .limit(SHOWN)
    .toArray()
  const phones = [...new Set(rows.map(({ phone }) => phone ?? null))]
  const shown = { $in: phones.flatMap((phone) => phone ?? []) }
  const [patients, agreed, stopped] = await Promise.all([
    db.patients.find({ phone: shown }).toArray(),
    db.consents.distinct('phone', { phone: shown }),
    db.whatsAppNumbers.distinct('_id', { _id: shown, stoppedAt: { $ne: null } }),
  ])
  return phones.map((phone) => {
    const theirs = rows.filter((row) => (row.phone ?? null) === phone)
    return {
      phone,
      getsMessages: !!phone && agreed.includes(phone) && !stopped.includes(phone),
      name: [...new Set(theirs.map(({ name }) => name))].join(', '),
      patients: patients
        .filter((patient) => patient.phone === phone)
        .map(({ _id, fullName }) => ({ id: _id.toHexString(), fullName })),
      replies: theirs.map(({ _id, message, createdAt }) => ({
        ...{ id: _id.toHexString(), message, createdAt },
      })),
    }
  })
}
