import { randomUUID } from 'node:crypto'
import { ObjectId } from 'mongodb'
import * as z from 'zod/mini'
import { addDays, clinicClock, eachDay } from '@/domain/clinic-time'
import type { Slot } from '@/domain/schedule/timetable'
import { abandonBooking } from '@/server/booking/abandon-booking'
import { startBooking } from '@/server/booking/start-booking'
import { bookSeries } from '@/server/courses/book-series'
import { sellCourse } from '@/server/courses/sell-course'
import { inTransaction } from '@/server/db/transaction'
import type { Deps } from '@/server/deps'
import { signedPayment } from '@/server/gateways/razorpay-entities'
import { confirmPayment } from '@/server/booking/razorpay/confirm-payment'
import { readFreeTimes } from '@/server/desk/diary/read-free-times'
import { createBill } from '@/server/money/bills/create-bill'
import { addPayment } from '@/server/money/desk-payments'

const SERVICES = ['Unani Consultation', 'Cupping Therapy', 'Acupressure Therapy', 'Not decided Yet']

const visitor = { key: 'samples', ipAddress: null, userAgent: null }

/** The phones are from the range that North America keeps for fiction, so a trial calls nobody. */
const patient = (number: number) => ({
  fullName: `Sample Patient ${number}`,
  email: `sample${number}@example.com`,
  phone: `+1202555${String(100 + number).padStart(4, '0')}`,
  service: SERVICES[number % SERVICES.length] ?? 'Not decided Yet',
  notes: 'A sample for the local trial.',
})

async function payAtLocalGateway(deps: Deps, orderId: string) {
  const response = await fetch(new URL('/checkout/attempt', deps.settings.RAZORPAY_API_URL), {
    method: 'POST',
    body: JSON.stringify({ orderId, status: 'captured' }),
  })
  await confirmPayment(
    deps,
    z.object({ signed: signedPayment }).parse(await response.json()).signed,
  )
}

/** One that is paid, and one with a balance due. */
async function addBills(deps: Deps) {
  const patients = await deps.db.patients.find().sort({ number: 1 }).limit(2).toArray()
  for (const [index, { _id }] of patients.entries())
    await createBill(deps, 'system', {
      patient: _id,
      lines: [{ label: 'Sample: herbal oil, 100 ml', quantity: 2 + index, unitPaise: 25000 }],
      payments: [{ amountPaise: 50000, method: 'cash' }],
    })
}

/** Five visits, of which half the price is paid and two are booked. */
async function addCourseSample(deps: Deps, number: number, slots: Slot[]) {
  const { fullName, phone, email } = patient(number)
  const { id } = await deps.payload.create({
    collection: 'patients',
    data: { fullName, phone, email },
  })
  const { course, bill } = await sellCourse(deps, 'system', {
    ...{ patient: new ObjectId(id), service: 'Cupping Therapy' },
    ...{ visits: 5, pricePaise: 400_000 },
  })
  await inTransaction(deps.db, (session) =>
    addPayment(deps, session, 'system', { bill: bill?._id, amountPaise: 200_000, method: 'upi' }),
  )
  await bookSeries(deps, 'system', { id: course._id, slots })
}

/** A week of bookings made the way real ones are, so that their fees can be refunded. */
export async function addFrontDeskSamples(deps: Deps) {
  const { payload } = deps
  const today = clinicClock(deps.now()).date
  const week = await Promise.all(
    eachDay(today, addDays(today, 6)).map((date) => readFreeTimes(deps, { date })),
  )
  const slots = week.flatMap(({ date, slots }, day) =>
    slots
      .filter(({ open }, index) => open && index % 5 === 1 + (day % 3))
      .map(({ time }) => ({ date, time })),
  )

  for (const [index, slot] of slots.entries()) {
    const details = { ...patient(index + 1), ...slot }
    const form = { ...details, sessionId: randomUUID() }
    if (slot.date === today)
      await payload.create({
        collection: 'appointments',
        data: { ...details, status: 'confirmed' },
      })
    else if (index === slots.length - 1)
      await abandonBooking(deps, { ...form, followUp: true, reason: 'modal_closed' }, visitor)
    else await payAtLocalGateway(deps, (await startBooking(deps, form, visitor)).orderId)
  }

  await addBills(deps)
  const lastFree = week.slice(1).flatMap(({ date, slots: times }) => {
    const isTaken = (time: string) => slots.some((slot) => slot.date === date && slot.time === time)
    const time = times.findLast((each) => each.open && !isTaken(each.time))?.time
    return time ? { date, time } : []
  })
  await addCourseSample(
    deps,
    slots.length + 1,
    lastFree.filter((_, day) => day === 0 || day === 2),
  )

  await payload.create({
    collection: 'contact-submissions',
    data: {
      name: 'Sample Visitor',
      email: 'visitor@example.com',
      subject: 'Sample: may I eat before Hijama?',
      message: 'A sample message for the local trial.',
    },
  })
}
