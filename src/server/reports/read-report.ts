import { clinicClock } from '@/domain/clinic-time'
import { sum } from '@/domain/money/paise'
import { NONE, type Figure } from '@/domain/reports/figures'
import type { Range } from '@/domain/reports/range'
import type { Deps } from '@/server/deps'
import { abandonedIn, patientsOf, readCashDays, readUnpaidBills } from './live-figures'
import { readCapacity } from './read-capacity'
import { readNames, type Names } from './read-names'
import { readSums, totalOn, type SummedDay } from './read-sums'

const EXPECTED = ['completed', 'confirmed', 'no-show']

/** A figure's total, and its parts, largest first. What cannot be attributed comes last. */
function breakdown(days: SummedDay[], names: Names, figure: Figure) {
  const add = (to: Map<string, number>, key: string, value: number) =>
    to.set(key, (to.get(key) ?? 0) + value)
  const [stored, values] = [new Map<string, number>(), new Map<string, number>()]
  for (const { totals } of days)
    for (const total of totals) if (total[0] === figure) add(stored, total[1], total[2])
  for (const [key, value] of stored) add(values, names.keyOf(figure, key), value)
  return {
    figure,
    total: sum([...values.values()]),
    parts: [...values]
      .map(([key, value]) => ({ key, value, label: names.labelOf(figure, key) }))
      .sort(
        (a, b) =>
          Number(a.key === NONE) - Number(b.key === NONE) ||
          b.value - a.value ||
          a.label.localeCompare(b.label),
      ),
  }
}

export type Breakdown = ReturnType<typeof breakdown>

export async function readReport(deps: Deps, range: Range) {
  const { abandonedPayments } = deps.db
  const [days, names, dues, abandoned, recovered] = await Promise.all([
    readSums(deps, range),
    readNames(deps),
    readUnpaidBills(deps, range),
    abandonedPayments.countDocuments(abandonedIn(range)),
    abandonedPayments.countDocuments(abandonedIn(range, 'recovered')),
  ])
  const [capacity, cashDays] = await Promise.all([
    readCapacity(deps, range, days),
    readCashDays(deps, range, days),
  ])
  const of = (figure: Figure) => breakdown(days, names, figure)
  const due = (key: string) =>
    sum(dues.filter((bill) => bill.key === key).map(({ balancePaise }) => balancePaise))
  const cashDaysThatAre = (key: string) => cashDays.filter((each) => each.key === key).length
  const patients = patientsOf(days)
  const today = clinicClock(deps.now()).date
  const soFar = days.filter(({ day }) => day <= today)

  return {
    range,
    days: days.map((sums) => ({ day: sums.day, takings: totalOn([sums], 'method') })),
    methods: of('method'),
    services: of('service'),
    practitioners: names.hasPractitioners ? of('practitioner') : null,
    sources: of('source'),
    returned: of('returned'),
    billed: of('billed'),
    discounts: of('discounts'),
    dues: { within: due('within'), earlier: due('earlier') },
    cash: {
      counted: cashDays.filter(({ count }) => count).length,
      difference: sum(cashDays.map(({ difference }) => difference)),
      changed: cashDaysThatAre('changed'),
      uncounted: cashDaysThatAre('uncounted'),
    },
    visits: of('visits'),
    /** Nobody can yet have missed a later day's visit. */
    expected: sum(EXPECTED.map((status) => totalOn(soFar, 'visits', status))),
    bookings: of('bookings'),
    booked: of('minutes'),
    capacity: {
      clinic: capacity.clinic,
      practitioners: [...capacity.practitioners].map(([key, minutes]) => ({
        ...{ key, minutes },
        label: names.labelOf('minutes', key),
      })),
    },
    patients: { new: patients.new.size, returning: patients.returning.size },
    abandoned: { all: abandoned, recovered },
  }
}

export type Report = Awaited<ReturnType<typeof readReport>>
