// Each record says what it adds to which figures. The sums and the lists of rows both come from
// here, so a figure opens exactly the rows that made it.
import type { Filter, ObjectId } from 'mongodb'
import { ownsSeat } from '@/domain/appointments/appointment'
import { minutesOf } from '@/domain/appointments/visit-state'
import { clinicClock, formatListDay, formatTime } from '@/domain/clinic-time'
import { METHOD_LABELS } from '@/domain/money/desk-payment'
import { formatPaise } from '@/domain/money/paise'
import { shareOut } from '@/domain/money/share-out'
import { COURSES, FREE_LINES, NONE, type Figure } from '@/domain/reports/figures'
import { instantsOf, type Range } from '@/domain/reports/range'
import type { StoredAppointment, StoredBill } from '@/server/db/documents'
import type { Deps } from '@/server/deps'
import { SERVICE_LABEL, SITE } from './read-names'
import { kindOf, readMoney, type Money } from './read-money'

type Part = [figure: Figure, key: string, value: number]

export interface Description {
  name: string
  detail: string
  /** Its page in the admin. */
  path: string
}

export interface Entry {
  day: string
  parts: Part[]
  /** Who holds this visit's seat. */
  patient?: ObjectId | null
  describe: () => Description
}

export const pathOf = (collection: string, id?: ObjectId) =>
  `/admin/collections/${collection}/${id?.toHexString() ?? ''}`

export const listed = (...facts: (string | false | null | undefined)[]) =>
  facts.filter(Boolean).join(' · ')

function sourceOf(visit: Pick<StoredAppointment, 'source' | 'origin'>) {
  if (visit.origin?.source) return SITE + visit.origin.source
  return visit.source === 'online' ? 'online' : 'desk'
}

/** A payment is shared between its bill's lines by their amounts. With no bill, it is the visit's service's. */
function serviceParts({ amount, bill, visit }: Money): Part[] {
  const weights = new Map<string, number>()
  for (const { service, amountPaise } of bill && !bill.voidedAt ? bill.lines : []) {
    const key = service?.toHexString() ?? FREE_LINES
    if (amountPaise > 0) weights.set(key, (weights.get(key) ?? 0) + amountPaise)
  }
  if (weights.size === 0) return [['service', visit ? SERVICE_LABEL + visit.service : NONE, amount]]
  const shares = shareOut(amount, [...weights.values()])
  return [...weights.keys()].map((key, index) => ['service', key, shares[index] ?? 0])
}

function describeMoney(money: Money): Description {
  const { amount, method, visit, bill, atDesk, online } = money
  const own = atDesk ? pathOf('payments', atDesk._id) : pathOf('checkouts', online?.checkout._id)
  return {
    name: visit?.fullName ?? bill?.patientName ?? 'With no visit or bill',
    detail: listed(
      `${kindOf(money)}: ${formatPaise(Math.abs(amount))}`,
      method !== 'online' && METHOD_LABELS[method],
      bill && `${bill.voidedAt ? 'Voided bill' : 'Bill'} ${bill.number}`,
      online?.entry.paymentId ?? (!bill && atDesk?.reference),
    ),
    path: bill ? pathOf('bills', bill._id) : visit ? pathOf('appointments', visit._id) : own,
  }
}

async function moneyEntries(deps: Deps, range: Range) {
  return (await readMoney(deps, range)).map((money): Entry => {
    const { day, method, amount, visit, bill } = money
    // A course is paid as a whole, and several practitioners may give its visits.
    const withNoVisit = bill?.course ? COURSES : NONE
    const parts: Part[] = [
      ['method', method, amount],
      ['place', method === 'online' ? 'online' : 'desk', amount],
      ['practitioner', visit ? (visit.practitioner?.toHexString() ?? NONE) : withNoVisit, amount],
      ['source', visit ? sourceOf(visit) : withNoVisit, amount],
      ...serviceParts(money),
    ]
    if (amount < 0) parts.push(['returned', method, -amount])
    return { day, parts, describe: () => describeMoney(money) }
  })
}

const VISIT = {
  ...{ fullName: 1, date: 1, time: 1, service: 1, status: 1, minutes: 1, cleaningMinutes: 1 },
  ...{ practitioner: 1, patient: 1, source: 1, origin: 1, createdAt: 1 },
}
type Visit = Pick<StoredAppointment, '_id' | keyof typeof VISIT>

const findVisits = ({ db }: Deps, filter: Filter<StoredAppointment>) =>
  db.appointments.find(filter).project<Visit>(VISIT).toArray()

const describeVisit = (visit: Visit, when: string): Description => ({
  name: visit.fullName,
  detail: listed(when, visit.service, visit.status),
  path: pathOf('appointments', visit._id),
})

async function visitEntries(deps: Deps, { from, to }: Range) {
  const visits = await findVisits(deps, { date: { $gte: from, $lte: to } })
  return visits
    .sort((a, b) => a.time.localeCompare(b.time))
    .map((visit): Entry => {
      const parts: Part[] = [['visits', visit.status, 1]]
      const minutes = minutesOf(visit) + (visit.cleaningMinutes ?? 0)
      const seated = ownsSeat(visit.status)
      if (seated) parts.push(['minutes', visit.practitioner?.toHexString() ?? NONE, minutes])
      return {
        ...{ day: visit.date, parts, patient: seated ? visit.patient : null },
        describe: () => describeVisit(visit, formatTime(visit.time)),
      }
    })
}

async function bookingEntries(deps: Deps, range: Range) {
  const visits = await findVisits(deps, { createdAt: instantsOf(range) })
  return visits.map((visit): Entry => ({
    day: clinicClock(visit.createdAt).date,
    parts: [['bookings', sourceOf(visit), 1]],
    describe: () => describeVisit(visit, `For ${formatListDay(visit.date)}`),
  }))
}

const BILL = {
  ...{ number: 1, issuedOn: 1, patientName: 1 },
  ...{ totalPaise: 1, discountPaise: 1, discountReason: 1 },
}

async function billEntries({ db }: Deps, { from, to }: Range) {
  const bills = await db.bills
    .find({ issuedOn: { $gte: from, $lte: to }, voidedAt: null })
    .project<Pick<StoredBill, '_id' | keyof typeof BILL>>(BILL)
    .toArray()
  return bills.map((bill): Entry => {
    const parts: Part[] = [['billed', NONE, bill.totalPaise]]
    if (bill.discountPaise > 0) parts.push(['discounts', NONE, bill.discountPaise])
    const describe = () => ({
      name: bill.patientName,
      detail: listed(
        `Bill ${bill.number}`,
        bill.discountPaise > 0 && `${formatPaise(bill.discountPaise)} off`,
        bill.discountReason,
      ),
      path: pathOf('bills', bill._id),
    })
    return { day: bill.issuedOn, parts, describe }
  })
}

export const READERS: { figures: Figure[]; read: typeof moneyEntries }[] = [
  {
    figures: ['method', 'place', 'practitioner', 'source', 'service', 'returned'],
    read: moneyEntries,
  },
  { figures: ['visits', 'minutes'], read: visitEntries },
  { figures: ['bookings'], read: bookingEntries },
  { figures: ['billed', 'discounts'], read: billEntries },
]
