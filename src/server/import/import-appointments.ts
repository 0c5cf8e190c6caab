import { ObjectId, type ClientSession } from 'mongodb'
import { slotEnd } from '@/domain/appointments/visit-state'
import { indexByLabel, USUAL_MINUTES } from '@/domain/catalogue/service'
import { clinicClock } from '@/domain/clinic-time'
import { identityOf, type Person } from '@/domain/patients/identity'
import type { Slot } from '@/domain/schedule/timetable'
import { readServices } from '@/server/catalogue/read-services'
import { checkEarlierFee, lookUpFee, NO_ANSWER } from './earlier-fees'
import { claimPatients, readPeople } from './people'
import { readBookings, type Booking } from './read-bookings'
import { foreseeSeats, seatBooking } from './seat-booking'
import { storePastVisits, type NewVisit } from './store-past-visits'
import { markOf, type Result, type TableImport } from './table-import'

const NO_SEAT =
  'It is pending, or its time is full or closed. It has no seat, and waits under Needs attention.'
const REMINDED =
  'Importing sends nothing. A confirmed visit to come gets the usual reminder on the day before, at least 2 hours after the import.'
const SHARED_PAYMENT = 'Another booking has its payment id, so its fee cannot be checked.'
/** After this many calls in a row get no answer, the rest are not tried. */
const MOST_SILENCES = 3

const bookingKey = (visit: Person & Slot) => `${identityOf(visit)} ${visit.date} ${visit.time}`

/**
 * One payment is one booking's. The earlier site retried a failed save, so a second row with the
 * same payment, person and time is the same booking.
 */
async function sortOutPayments(job: TableImport, bookings: Booking[], session?: ClientSession) {
  const paymentId = { $in: bookings.flatMap(({ visit }) => visit.paymentId ?? []) }
  const holders = await job.deps.db.appointments
    .find({ paymentId }, { session, projection: { searchKeys: 0 } })
    .toArray()
  const held = new Set<string>()
  const marks = (visit: Booking['visit']) => [
    markOf('payment', visit.paymentId),
    markOf('payment', visit.paymentId, bookingKey(visit)),
  ]
  const hold = (visit: Booking['visit']) => {
    for (const mark of marks(visit)) (session ? held : job.run.foreseen).add(mark)
  }
  for (const { paymentId: id, ...holder } of holders) {
    held.add(markOf('payment', id)).add(markOf('payment', id, bookingKey(holder)))
  }
  return bookings.map((booking) => {
    if (!booking.visit.paymentId) return { ...booking, isTwin: false, isShared: false }
    const [isShared = false, isTwin = false] = marks(booking.visit).map(
      (mark) => held.has(mark) || job.run.foreseen.has(mark),
    )
    hold(booking.visit)
    return { ...booking, isTwin, isShared }
  })
}

/** With a person's visits together, a batch writes to fewer records and index pages. */
function byPerson(bookings: Booking[]) {
  const groups = new Map<string, Booking[]>()
  for (const booking of bookings) {
    const theirs = groups.get(booking.visit.phone) ?? []
    theirs.push(booking)
    groups.set(booking.visit.phone, theirs)
  }
  return [...groups.values()].flat()
}

/** Those of visits from today on, and any that is listed as matching no booking. A repeat tries again. */
async function checkFees(job: TableImport, bookings: Booking[], fresh: Set<number>) {
  const { deps, run } = job
  const unmatched = new Set<unknown>(
    await deps.db.checkouts.distinct('sessionId', { 'payments.state': 'unmatched' }),
  )
  const today = clinicClock(deps.now()).date
  let silences = 0
  for (const { row, visit } of bookings) {
    const { paymentId, feeUnchecked } = visit
    if (!feeUnchecked || (visit.date < today && !unmatched.has(paymentId))) continue
    const waits = paymentId && (await deps.db.appointments.findOne({ paymentId, feeUnchecked }))
    if (!waits && !fresh.has(row.number)) continue
    run.signal?.throwIfAborted()
    const check = () =>
      run.apply && paymentId ? checkEarlierFee(deps, paymentId) : lookUpFee(deps, visit)
    const answer = silences < MOST_SILENCES ? await check() : NO_ANSWER
    silences = answer === NO_ANSWER ? silences + 1 : 0
    job.note(
      typeof answer === 'string'
        ? `Its fee cannot be refunded from here, because ${answer}. Importing again checks it again.`
        : 'Razorpay has confirmed its fee.',
      row,
    )
  }
}

export async function importAppointments(job: TableImport) {
  const { deps, run } = job
  const bookings = await readBookings(job)
  const serviceOf = indexByLabel(await readServices(deps.db))
  const [now, foreseeSeat] = [deps.now(), foreseeSeats(deps)]
  const termsOf = ({ service }: Booking['visit']) => ({
    service: serviceOf(service)?.label ?? service,
    minutes: serviceOf(service)?.minutes ?? USUAL_MINUTES,
  })
  const isOver = ({ visit }: Booking) => slotEnd({ ...visit, ...termsOf(visit) }) <= now
  const added = new Set<number>()

  async function importBatch(batch: Booking[], session?: ClientSession) {
    const { fresh, results } = await job.unmarked(batch, session)
    if (fresh.length === 0) return results
    const people = await readPeople(
      run,
      fresh.map(({ visit }) => visit),
      session,
    )
    // A visit to come is a new booking, even for someone who was erased.
    const isLeftOut = (booking: Booking) =>
      people.isRemoved(booking.visit) && (isOver(booking) || booking.visit.status === 'cancelled')
    for (const { row } of fresh.filter(isLeftOut)) results.push({ row, outcome: 'removed' })
    const wanted = await sortOutPayments(
      job,
      fresh.filter((booking) => !isLeftOut(booking)),
      session,
    )
    await job.mark(wanted, session)
    if (session) await claimPatients(run, people.existing, session)
    await people.add(
      wanted.map(({ visit: { fullName, phone, email, createdAt } }) => ({
        fullName,
        phone,
        email,
        createdAt,
      })),
    )

    const past: NewVisit[] = []
    for (const { isTwin, isShared, ...booking } of wanted) {
      const result: Result = { row: booking.row, outcome: isTwin ? 'known' : 'added' }
      results.push(result)
      if (isTwin) continue
      const visit: NewVisit = {
        ...{ _id: new ObjectId(), ...booking.visit, ...termsOf(booking.visit) },
        ...{ source: 'online', imported: true, patient: people.find(booking.visit)?._id ?? null },
        ...(isShared && { paymentId: null }),
      }
      result.notes = isShared ? [SHARED_PAYMENT] : []
      if (!isShared) added.add(booking.row.number)
      if (isOver(booking)) past.push(visit)
      else if (await (session ? seatBooking(run, session, visit) : foreseeSeat(visit)))
        result.notes.push(NO_SEAT)
    }
    if (session) await storePastVisits(deps, session, past)
    return results
  }

  // The visits to come go first, and one at a time, so that no booking waits long for a date's lock.
  await job.inBatches(
    bookings.filter((booking) => !isOver(booking)),
    importBatch,
    1,
  )
  await job.inBatches(byPerson(bookings.filter(isOver)), importBatch)
  await checkFees(job, bookings, added)
  if (bookings.some((booking) => booking.visit.status === 'confirmed' && !isOver(booking)))
    job.note(REMINDED)
  if (bookings.some((booking) => booking.visit.feeUnchecked && isOver(booking)))
    job.note(
      'A past visit shows its fee, but no report counts one that Razorpay has not confirmed.',
    )
}
