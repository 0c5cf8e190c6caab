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
import { addPayment } from '@/server/money/desk-payments'
import { answerForm, readForm } from '@/server/screening/answer-form'
import { isLoopback } from '@/server/settings'
import { joinWaitlist } from '@/server/waitlist/join-waitlist'
import { addHistorySamples, ALERT, WET_CUPPING } from './history-samples'
import { addSampleTeam, samplePatient, visitor } from './sample-people'

const SERVICES = ['Unani Consultation', 'Cupping Therapy', 'Acupressure Therapy', 'Not decided Yet']

const ORIGINS = [{ referrer: 'www.google.com' }, { utm_source: 'instagram' }, {}]

const patient = (number: number) => ({
  ...samplePatient(number),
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

/** Its health form has one answer that the doctor should see. */
async function addScreenedVisit(deps: Deps, slot: Slot) {
  const { id } = await deps.payload.create({
    collection: 'appointments',
    data: { ...patient(1), ...slot, service: WET_CUPPING, status: 'confirmed', alertSeen: ALERT },
  })
  const token = (await deps.db.appointments.findOne({ _id: new ObjectId(id) }))?.token ?? ''
  const { version, questions } = await readForm(deps, token)
  const answers = questions.map((_, index) => index === 0)
  await answerForm(deps, { token, version, answers, agreed: true })
}

/** Five visits, of which half the price is paid and two are booked. */
async function addCourseSample(deps: Deps, number: number, slots: Slot[]) {
  const { id } = await deps.payload.create({
    collection: 'patients',
    data: samplePatient(number),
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
  await addHistorySamples(deps, await addSampleTeam(deps))
  const today = clinicClock(deps.now()).date
  const week = await Promise.all(
    eachDay(today, addDays(today, 6)).map((date) => readFreeTimes(deps, { date })),
  )
  const slots = week.flatMap(({ date, slots }, day) =>
    slots
      .filter(({ open }, index) => open && index % 5 === 1 + (day % 3))
      .map(({ time }) => ({ date, time })),
  )

  // A trial with a real WhatsApp account must not pay to message samples.
  const whatsapp = isLoopback(deps.settings.WHATSAPP_API_URL)
  for (const [index, slot] of slots.entries()) {
    const details = { ...patient(index + 1), ...slot, womanPractitioner: index % 2 === 1 }
    const form = {
      ...{ ...details, sessionId: randomUUID(), whatsapp: whatsapp && index % 2 === 0 },
      origin: ORIGINS[index % ORIGINS.length],
    }
    if (index === 0) await addScreenedVisit(deps, slot)
    else if (slot.date === today)
      await payload.create({
        collection: 'appointments',
        data: { ...details, status: 'confirmed', alertSeen: null },
      })
    else if (index === slots.length - 1)
      await abandonBooking(deps, { ...form, followUp: true, reason: 'modal_closed' }, visitor)
    else await payAtLocalGateway(deps, (await startBooking(deps, form, visitor)).orderId)
  }

  // So that the stand-in's phone has buttons to press.
  await deps.db.appointments.updateMany({ byWhatsApp: true }, { $set: { remindAt: deps.now() } })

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

  for (const { date } of lastFree.slice(-1))
    await joinWaitlist(deps, { ...patient(slots.length + 2), date, whatsapp }, visitor)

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
