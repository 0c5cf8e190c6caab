import { trpcClient } from './clients'
import { SLOT } from './clinic'

export const CALLER = { fullName: 'Phone Caller', phone: '9123456780', email: 'caller@example.com' }

/** A booking made at the desk, with what its patient and the staff can do about its fee. */
export async function phoneBooking(clinic, details = {}) {
  const { staff, gateway } = clinic
  const { booking } = trpcClient(clinic.url)
  const made = await staff.post('appointments?depth=0', { ...SLOT, ...CALLER, ...details })
  if (made.status !== 201) throw new Error(JSON.stringify(made.body))
  const { id, token, reference, patient } = made.body.doc
  const self = {
    ...{ id, token, reference, patient },
    order: null,
    change: (data) => staff.patch(`appointments/${id}`, data),
    stored: async () => (await clinic.all('appointments', { reference }))[0],
    view: () => booking.status.query({ token }),
    recall: () => booking.recallFee.mutate({ token }),
    async press() {
      const order = await booking.payFee.mutate({ token })
      self.order = order ?? self.order
      return order
    },
    /** At the gateway only: the site has not been told. */
    pay: (status = 'captured') => gateway.signed(gateway.books.attempt(self.order.orderId, status)),
    payAndConfirm: () => booking.confirm.mutate(self.pay()),
    payAtDesk: (amountPaise, more = {}) =>
      staff.post('payments', { appointment: id, amountPaise, method: 'cash', ...more }),
  }
  return self
}
