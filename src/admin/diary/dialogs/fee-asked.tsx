import * as z from 'zod/mini'
import { SendLink } from '@/admin/money/fee-request'
import { whatsAppLinks, type Sender } from '@/content/whatsapp/desk'
import { formatSlot } from '@/domain/clinic-time'

export const bookedWithFee = z.object({
  doc: z.object({
    ...{ fullName: z.string(), phone: z.string(), email: z.nullish(z.string()) },
    ...{ date: z.string(), time: z.string(), token: z.string() },
    id: z.string(),
    byWhatsApp: z.nullish(z.boolean()),
    askedFee: z.number(),
    payBy: z.nullish(z.coerce.date()),
  }),
})
export type BookedWithFee = z.infer<typeof bookedWithFee>['doc'] & { overLimitNote: string | null }

/** Follows the booking form when the fee was asked for, while the patient is still on the phone. */
export function FeeAsked({ visit, sender }: { visit: BookedWithFee; sender: Sender }) {
  const { fullName, email, byWhatsApp, token, askedFee: amount, payBy = null } = visit
  const ways = [byWhatsApp && 'by WhatsApp', email && `to ${email}`].filter(Boolean).join(' and ')
  const asked = {
    ...visit,
    state: 'upcoming',
    feeRequest: { amount, payBy },
    freed: false,
    course: null,
  } as const
  return (
    <>
      <p role="status">
        <bdi>{fullName}</bdi> is booked for {formatSlot(visit)}.{' '}
        {visit.overLimitNote ? (
          <strong>{visit.overLimitNote}</strong>
        ) : ways ? (
          `The link to pay is on its way ${ways}.`
        ) : (
          <strong>There is no e-mail address, so please send them the link to pay.</strong>
        )}
      </p>
      <div className="actions">
        <SendLink whatsApp={whatsAppLinks(asked, token, sender)} />
      </div>
    </>
  )
}
