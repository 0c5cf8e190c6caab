import type { Deps } from '@/server/deps'

/** What to tell the advertising tag about a booking: once, whichever browser asks, and nothing personal. */
export async function claimConversion({ db, payload, now }: Deps, token: string) {
  const appointment = await db.appointments.findOneAndUpdate(
    { token, status: 'confirmed', conversionSentAt: null },
    { $set: { conversionSentAt: now() } },
  )
  if (!appointment) return { firstSight: false, conversion: null }

  const { advertisingTag } = await payload.findGlobal({ slug: 'clinic', depth: 0 })
  const transactionId = appointment.paymentId ?? appointment.reference
  return {
    firstSight: true,
    conversion: advertisingTag ? { sendTo: advertisingTag, transactionId } : null,
  }
}
