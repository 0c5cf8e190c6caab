import type { BookingDetails } from '@/domain/booking/booking-form'
import { refusals } from '@/domain/refusals'
import { preferenceIn } from '@/domain/schedule/preference'
import type { Deps } from '@/server/deps'
import { toE164 } from '@/server/phone'
import { requirePractitioner } from '@/server/schedule/require-practitioner'
import { requireService } from '@/server/schedule/require-service'

/** The details as they are stored, and nothing else that came with them. */
export async function checkDetails(deps: Deps, typed: BookingDetails): Promise<BookingDetails> {
  const phone = toE164(typed.phone)
  if (!phone) throw refusals.invalidPhone()
  const { label: service } = await requireService(deps, typed.service)
  await requirePractitioner(deps, typed)
  const { fullName, email, date, time, notes, followUp = false, practitioner } = typed
  return {
    fullName,
    email,
    ...(!email && { noEmail: true }),
    phone,
    service,
    date,
    time,
    notes: notes || null,
    followUp,
    ...(typed.whatsapp && { whatsapp: true }),
    womanPractitioner: preferenceIn(typed) === 'woman',
    ...(practitioner && { practitioner }),
  }
}
