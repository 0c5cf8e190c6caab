import { describe, expect, test } from 'vitest'
import { DAY } from '@/domain/clinic-time'
import { formatRange, quickRanges } from '@/domain/reports/range'
import { readClosing } from '@/server/money/cash-counts'
import { dropChangedDays } from '@/server/reports/drop-changed-days'
import { readSums } from '@/server/reports/read-sums'
import { JOBS } from '@/server/sweep/sweep'
import { billsOf, freeLine, messageOf } from '../../support/bills'
import { openClinic, TUESDAY, WEDNESDAY } from '../../support/clinic'
import { ASHA, coursesOf, OIL } from '../../support/courses'
import { importerAt } from '../../support/imports'
import { manyAppointments } from '../../support/many-appointments'
import { byLabel, reportsOf } from '../../support/reports'
import { phoneBooking } from '../../support/requested-fee'
import { teamOf } from '../../support/team'

const clinic = await openClinic()
const { deps, staff, all, patient } = clinic
const { report, rows, download, csv, expectAgreement } = reportsOf(clinic)
const { issue, voidBill, addService, addPatient } = billsOf(clinic)
const { set, hire, walkIn, change, saved } = teamOf(clinic)
const MONDAY = '2030-01-07'

const pay = async ({ id, _id }, rupees, method = 'cash') =>
  saved(await staff.post('payments', { appointment: id ?? _id, amountPaise: rupees * 100, method }))

describe('takings', () => {
  test('a fee follows its bill’s lines, a void, a new name and a deletion, on a day that is past', async () => {
    const [massage, cup] = [await addService('Oil Rub', 1000), await addService('Cup', 100)]
    const visit = await patient({ service: 'Oil Rub', origin: { utm_source: 'ig' } }).book()
    const other = await walkIn({ time: '15:00', service: 'Oil Rub' })
    await pay(other, 50)
    clinic.wait(DAY)
    const services = async (to = MONDAY) => byLabel((await report(MONDAY, to)).services)
    expect(await services()).toEqual({ 'Oil Rub': 349 })

    await staff.delete(`appointments/${other.id}`)
    const bill = await issue({
      ...{ patient: visit.patient, appointment: visit._id },
      lines: [{ service: massage.id }, { service: cup.id, quantity: 6 }, freeLine(400)],
      ...{ discountPaise: 20000, discountReason: 'A regular' },
      payments: [{ amountPaise: 150100, method: 'upi' }],
    })
    const unknown = { 'With no visit or bill': 50 }
    const ITEMS = 'Medicines and other items'
    expect(await services()).toEqual({ 'Oil Rub': 149.5, Cup: 89.7, [ITEMS]: 59.8, ...unknown })
    expect(await services(TUESDAY)).toEqual({ 'Oil Rub': 900, Cup: 540, [ITEMS]: 360, ...unknown })
    const { sources, bookings, practitioners } = await report(MONDAY, TUESDAY)
    expect(byLabel(sources)).toEqual({ Instagram: 1800, 'With no booking': 50 })
    expect([byLabel(bookings, 1), practitioners]).toEqual([{ Instagram: 1 }, null])
    await expectAgreement(MONDAY, TUESDAY, 185000)

    await voidBill(bill)
    saved(await staff.patch(`services/${massage.id}`, { label: 'Massage', _status: 'published' }))
    expect(await services()).toEqual({ Massage: 299, ...unknown })
  })

  test('a covered visit’s fee is its course’s, and a course is no one practitioner’s', async () => {
    await hire('Hakeema A', 'woman')
    const course = await coursesOf(clinic).sell(3, 2500)
    await billsOf(clinic).pay(course.bill, 1000)
    const visit = await patient({ ...ASHA, service: OIL }).book()
    await issue({ patient: visit.patient, appointment: visit._id, lines: [freeLine(400)] })
    clinic.wait(DAY)
    const ITEMS = 'Medicines and other items'
    expect(byLabel((await report(MONDAY)).services)).toEqual({ [OIL]: 1000, [ITEMS]: 299 })

    saved(await change(visit, { course: course.id }))
    const { range, services, practitioners, sources } = await report(MONDAY)
    expect(byLabel(services)).toEqual({ [OIL]: 1299 })
    expect(byLabel(practitioners)).toEqual({ Courses: 1000, 'Hakeema A': 299 })
    expect(byLabel(sources).Courses).toBe(1000)
    const fee = (await csv(range)).find(({ Kind }) => Kind === 'Online fee')
    expect(fee['Bill number']).toBe('2029-30/0001')
    await expectAgreement(MONDAY, MONDAY, 129900)
  })

  test('a fee that was refunded stays with its visit when another is paid later', async () => {
    const visit = await phoneBooking(clinic, { askForFee: 'no-deadline' })
    await visit.press()
    await visit.payAndConfirm()
    clinic.wait(DAY)
    await visit.change({ status: 'cancelled', feeChoice: 'refund' })
    await clinic.sweep()
    await visit.change({ status: 'confirmed', askForFee: 'no-deadline' })
    await visit.press()
    await visit.payAndConfirm()

    expect(byLabel((await report(MONDAY)).sources)).toEqual({ 'At the desk or by phone': 299 })
    const references = (await csv({ from: MONDAY, to: TUESDAY })).map(
      (row) => row['Booking reference'],
    )
    expect(references).toEqual(Array(3).fill(visit.reference))
  })

  test('a day that changes while it is being summed is not kept', async () => {
    const { id } = await pay(await walkIn(), 500)
    clinic.wait(DAY)
    const reportDays = Object.create(deps.db.reportDays)
    reportDays.bulkWrite = async (writes) => {
      await staff.post('payments/void', { id, reason: 'A mistake' })
      await dropChangedDays(deps)
      return deps.db.reportDays.bulkWrite(writes)
    }
    await readSums({ ...deps, db: { ...deps.db, reportDays } }, { from: MONDAY, to: MONDAY })
    expect((await report(MONDAY)).methods.total).toBe(0)
  })

  test('discounts are those of standing bills, and dues are as they stand now', async () => {
    const { id } = await addPatient()
    const bill = (rupees, more = {}) => issue({ patient: id, lines: [freeLine(rupees)], ...more })
    const discount = { discountPaise: 5000, discountReason: 'A regular' }
    const earlier = await bill(300)
    clinic.wait(DAY)
    const [, wrong] = [await bill(1000, discount), await bill(700, discount)]
    clinic.wait(DAY)
    await report(TUESDAY)
    await voidBill(wrong)
    await billsOf(clinic).pay(earlier, 100)
    await bill(9000)

    const { range, billed, discounts, dues } = await report(TUESDAY)
    expect([billed.total, discounts.total]).toEqual([95000, 5000])
    expect(dues).toEqual({ within: 95000, earlier: 20000 })
    expect((await rows(range, 'dues', 'earlier')).rows).toMatchObject([
      { day: MONDAY, value: 20000 },
    ])
    expect((await rows(range, 'discounts')).rows[0].detail).toContain('A regular')
  })
})

describe('visits', () => {
  test('a patient is new once, until a no-show or a merge says otherwise', async () => {
    const first = await walkIn({ date: MONDAY, fullName: 'Asha Rao' })
    await walkIn({ date: TUESDAY, fullName: 'Asha Rao' })
    const double = await walkIn({ date: WEDNESDAY, fullName: 'Meena' })
    clinic.wait(3 * DAY)
    const patients = async (from) => (await report(from, WEDNESDAY)).patients
    expect(await patients(MONDAY)).toEqual({ new: 2, returning: 0 })
    expect(await patients(TUESDAY)).toEqual({ new: 1, returning: 1 })
    expect(
      (await rows({ from: TUESDAY, to: WEDNESDAY }, 'patients', 'returning')).rows,
    ).toMatchObject([{ name: 'Asha Rao', day: TUESDAY }])

    saved(await change(first, { status: 'no-show' }))
    expect(await patients(TUESDAY)).toEqual({ new: 2, returning: 0 })
    expect(byLabel((await report(MONDAY)).visits, 1)).toEqual({ 'No-shows': 1 })
    await staff.post('patients/merge', { keep: first.patient, double: double.patient })
    expect(await patients(WEDNESDAY)).toEqual({ new: 0, returning: 1 })
  })

  test('someone whom an imported register knew earlier is returning, whenever it is imported', async () => {
    const { apply } = await importerAt(clinic.url)
    const register = (...rows) => apply({ 'register.csv': ['Name,Phone,Date', ...rows].join('\n') })
    const visit = (fullName, time) => walkIn({ date: TUESDAY, time, fullName, phone: '9876500001' })
    await register('Asha Rao,9876500001,')
    clinic.wait(1000)
    await visit('Asha Rao', '10:00')
    await visit('Meena', '11:00')
    await visit('Zoya', '12:00')
    const [kept, double] = [await visit('Imran', '13:00'), await visit('Imraan', '14:00')]
    await staff.post('patients/merge', { keep: kept.patient, double: double.patient })
    // Payload stamps a booking by the real clock.
    await deps.db.appointments.updateMany({}, { $set: { createdAt: deps.now() } })
    await deps.db.patients.updateOne({ fullName: 'Imran' }, { $set: { createdAt: new Date(0) } })
    clinic.wait(3 * DAY)
    expect((await report(TUESDAY)).patients).toEqual({ new: 3, returning: 1 })

    await register('Meena,9876500001,2028-03-25', `Zoya,9876500001,${TUESDAY}`)
    expect((await report(TUESDAY)).patients).toEqual({ new: 2, returning: 2 })
  })

  test('someone whom the desk entered days before their first visit is new', async () => {
    const person = { fullName: 'Asha Rao', phone: '9876500001' }
    const { doc } = (await staff.post('patients', person)).body
    await staff.patch(`patients/${doc.id}`, { alert: 'Latex' })
    // A merge leaves an empty list.
    await deps.db.patients.updateMany({}, { $set: { createdAt: new Date(0), importedFacts: [] } })
    await walkIn({ ...person, date: TUESDAY })
    clinic.wait(3 * DAY)
    expect((await report(TUESDAY)).patients).toEqual({ new: 1, returning: 0 })
  })

  test('no-shows are measured against the visits so far, not those of later days', async () => {
    const missed = await walkIn({ date: MONDAY })
    for (const date of [TUESDAY, WEDNESDAY]) await walkIn({ date })
    clinic.wait(DAY)
    saved(await change(missed, { status: 'no-show' }))
    expect(await report(MONDAY, WEDNESDAY)).toMatchObject({ visits: { total: 3 }, expected: 2 })
  })

  test('the time on offer is the rooms, or the practitioners at work if they are fewer', async () => {
    await set({ seatsPerSlot: 2 })
    const hours = [{ opens: '10:00', closes: '14:00' }]
    saved(await staff.post('special-days', { date: WEDNESDAY, hours }))
    saved(await staff.post('time-blocks', { date: WEDNESDAY, from: '13:00', until: '15:00' }))
    await walkIn({ minutes: 45 })
    expect(await report(WEDNESDAY)).toMatchObject({
      booked: { total: 45 },
      capacity: { clinic: 360 },
    })

    await hire('Hakeema A', 'woman')
    await hire('Hakeem B', 'man', { leave: [{ from: WEDNESDAY, fromTime: '11:00' }] })
    const { capacity } = await report(MONDAY, WEDNESDAY)
    expect(capacity).toMatchObject({
      clinic: 240,
      practitioners: [{ minutes: 180 }, { minutes: 60 }],
    })
  })

  test('the pages of a long list hold each row once, and the sweep sums past days', async () => {
    await deps.db.appointments.insertMany(manyAppointments(MONDAY, 0, 300))
    await JOBS.sumPastDays(deps)
    expect(await all('report-days')).toHaveLength(25)
    const range = { from: '2029-12-01', to: MONDAY }
    const pages = await Promise.all([1, 2].map((page) => rows(range, 'visits', 'completed', page)))
    expect(pages[0]).toMatchObject({ pages: 2, total: 300 })
    const names = pages.flatMap((page) => page.rows.map(({ name }) => name))
    expect([names.length, new Set(names).size]).toEqual([300, 300])
  })
})

describe('closing the day', () => {
  const close = (more = {}) =>
    staff.post('payments/close-day', {
      day: MONDAY,
      countedPaise: 95000,
      floatPaise: 50000,
      ...more,
    })

  test('keeps the count with who and when, once, and names what changes after it', async () => {
    const visit = await walkIn()
    const mistake = await pay(visit, 500)
    await pay(visit, 700, 'upi')
    const answers = await Promise.all([close(), close()])
    expect(answers[1].body).toEqual({ takenPaise: 50000, differencePaise: -5000 })
    expect(await readClosing(deps, MONDAY)).toMatchObject({
      counts: [{ counterName: 'Owner', createdAt: deps.now() }],
      since: [],
    })

    await pay(visit, 200)
    await staff.post('payments/void', { id: mistake.id, reason: 'A mistake' })
    expect((await readClosing(deps, MONDAY)).since).toMatchObject([
      { amount: 20000, voided: false },
      { amount: 50000, voided: true },
    ])
    clinic.wait(DAY)
    await pay(visit, 10)
    const cash = async () => (await report(MONDAY, TUESDAY)).cash
    expect(await cash()).toEqual({ counted: 1, difference: -5000, changed: 1, uncounted: 1 })
    expect((await rows({ from: MONDAY, to: TUESDAY }, 'uncounted')).rows).toMatchObject([
      { day: TUESDAY, value: 1000 },
    ])

    await close({ countedPaise: 70000 })
    expect(await cash()).toMatchObject({ counted: 1, difference: 0, changed: 0 })
    expect((await readClosing(deps, MONDAY)).counts).toHaveLength(2)
    expect(await readClosing(deps, TUESDAY)).toEqual({ floatPaise: 50000, counts: [], since: [] })
  })

  test.each([
    [{ day: TUESDAY }, 'before it has begun'],
    [{ day: '2030-02-30' }, 'YYYY-MM-DD'],
    [{ countedPaise: -1 }, '₹0 or more'],
  ])('refuses %o', async (input, words) => {
    expect(messageOf(await close(input))).toContain(words)
    expect(await all('cash-counts')).toEqual([])
  })
})

describe('the accountant’s CSV', () => {
  test('has numbers and ids, no patient, service or formula, and is audited', async () => {
    clinic.gateway.books.account.customerFee = 706
    const visit = await patient({ service: 'Cupping Therapy' }).book()
    await issue({
      ...{ patient: visit.patient, appointment: visit._id, lines: [freeLine(900, 'Piles oil')] },
      payments: [{ amountPaise: 10050, method: 'cash' }],
    })
    await deps.db.payments.updateMany({}, { $set: { takerName: '=1+1' } })
    await change(visit, { status: 'cancelled', feeChoice: 'refund' })
    await clinic.sweep()

    const range = { from: '2030-01-01', to: '2030-01-31' }
    const [[{ id: refundId }], ids] = [
      clinic.gateway.books.refunds,
      [visit.paymentId, visit.paymentOrderId],
    ]
    const bill = ['2029-30/0001', visit.reference]
    expect((await csv(range)).map(Object.values)).toEqual([
      [MONDAY, 'Bill', '', '', bill[0], '', '', '', '', '', '', '900', '0'],
      [MONDAY, 'Online fee', 'Razorpay', '299', ...bill, ...ids, '', '7.06', '', '', ''],
      [MONDAY, 'Payment', 'Cash', '100.5', ...bill, '', '', '', '', "'=1+1", '', ''],
      [MONDAY, 'Online refund', 'Razorpay', '-306.06', ...bill, ...ids, refundId, '', '', '', ''],
    ])
    expect(await all('audit-log', { action: 'exported' })).toMatchObject([
      { subject: 'payments', detail: 'Takings from 2030-01-01 to 2030-01-31' },
    ])
  })

  test('lists every bill’s number, also if it is unpaid or voided', async () => {
    const sale = { patient: (await addPatient()).id, lines: [freeLine(500)] }
    await voidBill(await issue(sale))
    await issue({ ...sale, discountPaise: 5050, discountReason: 'A regular' })
    const columns = ['Bill number', 'Amount (₹)', 'Billed, after discount (₹)', 'Discount (₹)']
    const found = await csv({ from: MONDAY, to: MONDAY })
    expect(found.map((row) => columns.map((name) => row[name]))).toEqual([
      ['2029-30/0001 (voided)', '', '', ''],
      ['2029-30/0002', '', '449.5', '50.5'],
    ])
  })

  test.each([
    [{ from: TUESDAY, to: MONDAY }, 'before the first'],
    [{ from: '0030-01-07', to: MONDAY }, 'Choose the first'],
    [{ from: '2020-01-07', to: MONDAY }, '5 years at most'],
  ])('refuses %o', async (range, words) => expect(await download(range)).toContain(words))
})

test('the quick choices follow the month, and the financial year from 1 April', () => {
  expect(quickRanges('2028-03-31').map((each) => `${each.label}: ${formatRange(each)}`)).toEqual([
    'This month: March 2028',
    'Last month: February 2028',
    'Year 2027-28: 1 April 2027 to 31 March 2028',
    'Year 2026-27: 1 April 2026 to 31 March 2027',
  ])
})
