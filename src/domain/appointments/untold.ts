/** News that no message could carry, and what the desk is asked to say. */
export const UNTOLD = {
  changed: 'Tell them of this new time.',
  cancelled: 'Tell them that this visit is cancelled, and what becomes of any fee.',
  fee: 'Send them the link to pay the fee.',
}
export type Untold = keyof typeof UNTOLD

interface Channels {
  email?: string | null
  byWhatsApp?: boolean | null
}

/** The patient is sent this visit's news automatically. */
export const getsMessages = ({ email, byWhatsApp }: Channels) => !!email || !!byWhatsApp

/** They booked online, and get no messages. Staff who book someone themselves know who does. */
export const reliesOnDesk = (visit: Channels & { source?: string | null }) =>
  visit.source === 'online' && !getsMessages(visit)
