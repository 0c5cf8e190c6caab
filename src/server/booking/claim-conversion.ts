import { CLICK_IDS } from '@/domain/booking/arrival'
import type { Deps } from '@/server/deps'

/** What to tell the advertising tag about a booking: once, whichever browser asks, and nothing personal. */
export async function claimConversion({ db, payload, now }: Deps, token: string) {
  const appointment = await db.appointments.findOneAndUpdate(
    { token, status: 'confirmed', source: 'online', conversionSentAt: null },
    { $set: { conversionSentAt: now() } },
  )
  if (!appointment) return { firstSight: false, conversion: null }

  const { advertisingTag } = await payload.findGlobal({ slug: 'clinic', depth: 0 })
  const transactionId = appointment.paymentId ?? appointment.reference
  const clicks = CLICK_IDS.flatMap((name): [string, string][] => {
    const id = appointment.origin?.[name]
    return id ? [[name, id]] : []
  })
  const credit = clicks.length > 0 && { clickIds: Object.fromEntries(clicks) }
  return {
    firstSight: true,
    conversion: advertisingTag ? { sendTo: advertisingTag, transactionId, ...credit } : null,
  }
}
