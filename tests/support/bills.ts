import { SLOT } from './clinic'

/** Bills and their payments over REST. Amounts are in rupees. */
export function billsOf({ staff }) {
  const read = async ({ id }) => (await staff.get(`bills/${id}`)).body
  const post = (data, client = staff) => client.post('bills', data)
  return {
    read,
    post,
    async issue(data) {
      const { status, body } = await post(data)
      if (status !== 201) throw new Error(JSON.stringify(body))
      return body.doc
    },
    balance: async (bill) => (await read(bill)).balancePaise / 100,
    pay: ({ id }, rupees, method = 'cash', more = {}) =>
      staff.post('payments', { bill: id, amountPaise: rupees * 100, method, ...more }),
    voidBill: ({ id }, reason = 'A wrong line') => staff.post('bills/void', { id, reason }),
    addService: async (label, rupees, more = {}) =>
      (
        await staff.post('services', {
          ...{ label, minutes: 30, pricePaise: rupees && rupees * 100, _status: 'published' },
          ...more,
        })
      ).body.doc,
    addPatient: async (fullName = 'Asha Rao', more = {}) =>
      (await staff.post('patients', { fullName, phone: '9876500001', ...more })).body.doc,
    walkIn: async (more = {}) =>
      (
        await staff.post('appointments?depth=0', {
          ...{ ...SLOT, fullName: 'Walk In', phone: '9876543210' },
          ...more,
        })
      ).body.doc,
  }
}

export const freeLine = (rupees, label = 'Herbal oil') => ({ label, unitPaise: rupees * 100 })

/** A new bill's fields for a visit, as REST or the database gave it. */
export const forVisit = (visit, rupees) => ({
  patient: visit.patient,
  appointment: visit.id ?? visit._id,
  lines: [freeLine(rupees)],
})

export const messageOf = ({ body }) => body.errors?.[0].message
