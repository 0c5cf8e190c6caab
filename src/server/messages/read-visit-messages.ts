import { ObjectId, type ClientSession } from 'mongodb'
import { mailLabel } from '@/content/mail-labels'
import { PROBLEMS } from '@/content/whatsapp/problems'
import { clinicClock, formatShortDay, formatTime } from '@/domain/clinic-time'
import type { Deps } from '@/server/deps'
import { FRONT_DESK } from './queue-mail'

const CHANNELS = { mail: 'E-mail', whatsapp: 'WhatsApp', desk: 'By hand' }

/** What a patient has been sent about a visit, oldest first, and how far each message got. */
export async function readVisitMessages({ db }: Deps, id: string) {
  const visit = new ObjectId(id)
  const { phone, email } = (await db.appointments.findOne({ _id: visit })) ?? {}
  const rows = await db.outbox
    .find({ $or: [{ appointment: visit }, { phone, alsoAbout: visit }], to: { $ne: FRONT_DESK } })
    .sort({ createdAt: 1, _id: 1 })
    .toArray()
  return rows.map(({ _id, to, kind, channel, status, problem, insteadOf, createdAt }) => {
    const { date, time } = clinicClock(createdAt)
    const isCorrected = to !== (channel ? phone : email)
    return {
      ...{ id: _id.toHexString(), about: mailLabel(kind), status },
      channel: CHANNELS[channel ?? 'mail'],
      when: `${formatShortDay(date)}, ${formatTime(time)}`,
      problem: isCorrected
        ? `It was for an earlier ${channel ? 'number' : 'address'}.`
        : (!insteadOf && problem) || null,
    }
  })
}

/** Whether the visit's latest WhatsApp message was held back by its number's limit. */
export async function isOverLimit({ db }: Deps, appointment: ObjectId, session?: ClientSession) {
  const latest = await db.outbox.findOne(
    { appointment, channel: { $exists: true } },
    { sort: { createdAt: -1, _id: -1 }, session },
  )
  return latest?.problem === PROBLEMS.tooMany
}
