/** News that no mail could carry, and what the desk is asked to say. */
export const UNTOLD = {
  changed: 'Tell them of this new time.',
  cancelled: 'Tell them that this visit is cancelled, and what becomes of any fee.',
  fee: 'Send them the link to pay the fee.',
  reminder: 'Remind them of this visit.',
}
export type Untold = keyof typeof UNTOLD

/** They booked online with a phone alone. Staff who book someone themselves know whom they can mail. */
export const reliesOnDesk = ({
  source,
  email,
}: {
  source?: string | null
  email?: string | null
}) => source === 'online' && !email
