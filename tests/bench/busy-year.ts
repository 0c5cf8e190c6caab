import { ObjectId } from 'mongodb'
import { addDays, slotStart } from '@/domain/clinic-time'
import { toTime } from '@/domain/schedule/spans'
import { dice } from '../faults/dice'
import { manyAppointments } from '../support/many-appointments'

const SOURCES = ['Direct', 'Google', 'Google', 'Google Ads', 'Instagram', 'WhatsApp']
const STATUSES = [...Array(17).fill('completed'), 'no-show', 'cancelled', 'confirmed']

/**
 * Visits over the 365 days to `last`, about three to a patient. Each has a desk payment, half an
 * online fee, and half a bill of two lines. Gives their takings.
 */
export async function addYear({ db }, last, count) {
  const { pick, below, chance } = dice('a year')
  const team = await db.collection('practitioners').find().toArray()
  const services = await db.collection('services').find().limit(12).toArray()
  const patients = Array.from({ length: Math.ceil(count * 0.3) }, () => new ObjectId())
  const rows = { appointments: [], payments: [], checkouts: [], bills: [] }
  let takings = 0

  for (const [index, person] of manyAppointments(last, 0, count).entries()) {
    const [_id, date] = [new ObjectId(), addDays(last, -Math.floor((index * 365) / count))]
    const [service, patient, { token, reference }] = [pick(services), pick(patients), person]
    const createdAt = slotStart({ date, time: '00:00' })
    const paymentId = chance(0.5) ? `pay_${token}` : null
    const [bill, amountPaise] = [chance(0.5) ? new ObjectId() : null, 50000 + below(20) * 5000]
    // No report reads them, and their indexes are slow to fill.
    delete person.searchKeys
    rows.appointments.push({
      ...{ ...person, _id, date, patient, createdAt, minutes: 15, service: service.label },
      ...{
        time: toTime(540 + below(44) * 15),
        status: pick(STATUSES),
        practitioner: pick(team)?._id,
      },
      ...(paymentId && { paymentId, source: 'online', origin: { source: pick(SOURCES) } }),
    })
    rows.payments.push({
      ...{ appointment: _id, bill, reference, amountPaise, createdAt, receivedOn: date },
      method: pick(['cash', 'upi', 'upi', 'card']),
    })
    takings += amountPaise
    if (paymentId) {
      const repayments = chance(0.02) ? [{ id: `rfnd_${token}`, amount: 29900, at: createdAt }] : []
      rows.checkouts.push({
        ...{ appointment: _id, token, sessionId: token, orders: [{ orderId: `order_${token}` }] },
        payments: [
          { paymentId, amount: 29900, state: 'booked', recordedAt: createdAt, repayments },
        ],
      })
      if (repayments.length === 0) takings += 29900
    }
    if (bill)
      rows.bills.push({
        ...{ _id: bill, appointment: _id, patient, patientName: person.fullName, createdAt },
        ...{ number: `B/${index}`, issuedOn: date, voidedAt: null, totalPaise: amountPaise },
        ...{ discountPaise: chance(0.1) ? 5000 : 0, balancePaise: chance(0.02) ? 20000 : 0 },
        lines: [
          { service: service._id, amountPaise: amountPaise - 15000 },
          { service: null, amountPaise: 15000 },
        ],
      })
  }
  for (const [name, list] of Object.entries(rows)) await db.collection(name).insertMany(list)
  return takings
}
