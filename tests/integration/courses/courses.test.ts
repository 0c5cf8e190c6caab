import { expect, test } from 'vitest'
import { describeMoney, nextStepOf } from '@/domain/appointments/desk'
import { headline } from '@/features/booking/confirmation/headline'
import { readCoursesOf, readStalled } from '@/server/courses/read-courses'
import { readBilling } from '@/server/money/bills/read-dues'
import { readMoney } from '@/server/reports/read-money'
import { billsOf, freeLine, messageOf } from '../../support/bills'
import { trpcClient } from '../../support/clients'
import { openClinic, SLOT } from '../../support/clinic'
import { ASHA, coursesOf, OIL } from '../../support/courses'
import { deskOf } from '../../support/desk'
import { teamOf } from '../../support/team'

const clinic = await openClinic()
const { staff, all, deps } = clinic
const { sell, book, bookSeries, act, places } = coursesOf(clinic)
const bills = billsOf(clinic)
const { change, walkIn } = teamOf(clinic)
const desk = await deskOf(clinic)
const single = (course, day, more = {}) =>
  walkIn({ ...ASHA, patient: course.patient, service: OIL, date: `2030-01-${day}`, ...more })
const leftOf = async ({ patient }) => (await readCoursesOf(deps, patient))[0].left

test('a course is one line of a bill that names its service, and is paid in parts', async () => {
  const { bill, sale } = await sell(7, 6000)
  expect((await bills.read(bill)).lines).toMatchObject([
    { service: sale.service, label: 'Oil Massage, course of 7 visits', amountPaise: 600000 },
  ])
  await bills.pay(bill, 2500)
  expect(await bills.balance(bill)).toBe(3500)
})

test.each([
  [{ pricePaise: 300001 }, /3 visits would cost ₹3,000/],
  [{ visits: 0 }, /from 1 to 60/],
  [{ service: 'Nothing' }, /select a service/],
  [{ patient: 'f'.repeat(24) }, /patient/],
])('a sale with %o is refused whole', async (wrong, words) => {
  const { sale } = await sell()
  expect(messageOf(await staff.post('courses', { ...sale, ...wrong }))).toMatch(words)
  expect([(await all('courses')).length, (await all('bills')).length]).toEqual([1, 1])
})

test('the numbers follow moves, and a cancelled, missed or deleted visit goes back', async () => {
  const course = await sell()
  const [first, second, third] = await bookSeries(course, 3)
  await trpcClient(clinic.url).booking.reschedule.mutate({
    ...SLOT,
    token: first.token,
    date: '2030-01-16',
  })
  expect(await places()).toEqual(['12: 1/3', '15: 2/3', '16: 3/3'])
  await change(second, { status: 'cancelled' })
  expect([await places(), await leftOf(course)]).toEqual([['12: -', '15: 1/3', '16: 2/3'], 1])
  await change(third, { status: 'no-show' })
  await change(second, { status: 'confirmed' })
  expect(await places()).toEqual(['12: 1/3', '15: -', '16: 2/3'])
  await staff.delete(`appointments/${second.id}`)
  expect([await places(), await leftOf(course)]).toEqual([['15: -', '16: 1/3'], 2])
})

test('a desk booking uses a visit that is left, and then is an ordinary one', async () => {
  const course = await sell(2, 2000)
  await single(course, '10', { service: 'Unani Consultation' })
  const cancelled = await single(course, '12')
  await change(cancelled, { status: 'cancelled' })
  for (const day of ['14', '15', '16'])
    await single(course, day, { courseVisit: 1, courseVisits: 9 })
  expect(await places()).toEqual(['10: -', '12: -', '14: 1/2', '15: 2/2', '16: -'])

  expect(messageOf(await change(cancelled, { status: 'confirmed' }))).toMatch(
    /more than the course’s/,
  )
  expect((await change(cancelled, { status: 'confirmed', course: null })).status).toBe(200)
})

test('a covered visit asks for no money, and its bill takes only extras', async () => {
  const course = await sell()
  const [visit] = await bookSeries(course, 2)
  await change(visit, { arrivedAt: 'now' })
  const [shown] = (await desk.day(SLOT.date)).visits
  expect([describeMoney(shown), nextStepOf(shown, shown.date)]).toEqual([
    'Visit 1 of 3',
    'complete',
  ])
  const { draft } = (await staff.get(`bills/open?appointment=${visit.id}`)).body
  expect(draft).toMatchObject({ lines: [], covered: OIL })

  const about = { patient: course.patient, appointment: visit.id }
  expect(messageOf(await bills.post({ ...about, lines: [{ service: OIL }] }))).toMatch(
    /course covers/,
  )
  expect((await bills.issue({ ...about, lines: [freeLine(200)] })).balancePaise).toBe(20000)
})

test('a visit that was billed or paid for singly cannot be covered as well', async () => {
  const course = await sell()
  const billed = await single(course, '10', { course: null })
  const bill = await bills.issue({
    patient: course.patient,
    appointment: billed.id,
    lines: [{ service: OIL }],
  })
  const paid = await single(course, '12', { amountAtCentre: 100000 })
  expect(messageOf(await change(billed, { course: course.id }))).toMatch(/charges for this visit/)
  expect(messageOf(await change(paid, { course: course.id }))).toMatch(/₹1,000 was paid/)
  await bills.voidBill(bill)
  await change(billed, { course: course.id })
  expect(await places()).toEqual(['10: 1/3', '12: -'])
})

test('an online booking is only offered the course, and its fee then counts once, there', async () => {
  const course = await sell()
  const visit = await clinic.patient({ ...ASHA, service: OIL }).book()
  expect((await desk.day(SLOT.date)).visits).toMatchObject([
    { course: null, openCourse: course.id },
  ])
  const extras = await bills.issue({
    patient: course.patient,
    appointment: visit._id,
    lines: [freeLine(400)],
  })
  const balances = () => Promise.all([course.bill, extras].map(bills.balance))
  expect(await balances()).toEqual([2500, 101])
  await change(visit, { course: course.id })
  expect(await balances()).toEqual([2201, 400])
  expect(await readMoney(deps, { from: '2030-01-07', to: '2030-01-07' })).toMatchObject([
    { amount: 29900, bill: { number: (await bills.read(course.bill)).number } },
  ])
  await change(visit, { course: null })
  expect(await balances()).toEqual([2500, 101])
  await change(visit, { course: course.id })
  await change(visit, { status: 'cancelled', feeChoice: 'refund' })
  expect(await balances()).toEqual([2500, 400])
})

test('a course’s bill lists each online fee, and one that is more than the bill can be refunded', async () => {
  const course = await sell(3, 400)
  const visits = []
  for (const time of ['10:00', '12:00']) {
    visits.push(await clinic.patient({ ...ASHA, service: OIL, time }).book())
    await change(visits.at(-1), { course: course.id })
  }
  const { fees } = (await staff.get(`bills/open?id=${course.bill.id}`)).body.bill
  expect(fees.toSorted((a, b) => a.paymentId.localeCompare(b.paymentId))).toEqual(
    visits
      .map(({ paymentId }) => paymentId)
      .sort()
      .map((paymentId) => ({ paymentId, amountPaise: 29900, receivedOn: '2030-01-07' })),
  )
  const refund = ({ paymentId }) => staff.post('checkouts/decide', { paymentId, choice: 'refund' })
  expect([(await refund(visits[0])).status, (await refund(visits[1])).status]).toEqual([200, 409])
  expect(await bills.balance(course.bill)).toBe(101)
})

test('a covered visit leads the desk to what is owed on its course', async () => {
  const course = await sell()
  await bookSeries(course, 1)
  await bills.pay(course.bill, 1000)
  const { visits } = await desk.day(SLOT.date)
  const [shown] = visits.map(await readBilling(deps, visits))
  expect(shown.owed).toMatchObject([{ id: course.bill.id, forCourse: true }])
  expect(describeMoney(shown)).toBe('Visit 1 of 3 · Owes ₹1,500 on a course')
})

test('a patient is not invited to book and pay online until the course’s last visit is over', async () => {
  const visits = await bookSeries(await sell(), 3)
  const leadOf = async ({ token }) =>
    headline(await trpcClient(clinic.url).booking.status.query({ token })).lead
  clinic.setClock('2030-01-20T09:00+05:30')
  expect(await leadOf(visits[0])).toMatch(/course’s next visit/)
  expect(await leadOf(visits[2])).toMatch(/welcome to book/)
  await change(visits[1], { status: 'no-show' })
  expect(await leadOf(visits[1])).toMatch(/back to your course/)
})

test('putting a visit on a course withdraws the request for its fee, which cannot be asked again', async () => {
  const course = await sell()
  const visit = await single(course, '12', { course: null, askForFee: '2h' })
  const { doc } = (await change(visit, { course: course.id })).body
  expect([visit.askedFee, doc.askedFee, doc.payBy]).toEqual([29900, null, null])
  expect(await all('outbox', { kind: 'fee-withdrawn' })).toHaveLength(1)
  expect(messageOf(await change(visit, { askForFee: '2h' }))).toMatch(/no fee to ask for/)
})

test('a covered visit keeps its service and patient until it is taken off, and outlasts a renaming', async () => {
  const course = await sell()
  const [visit, other] = await bookSeries(course, 2)
  const stranger = await bills.addPatient('Meena Iyer')
  for (const wrong of [{ service: 'Unani Consultation' }, { patient: stranger.id }])
    expect(messageOf(await change(visit, wrong))).toMatch(/Take it off the course/)
  await change(visit, { course: null, patient: stranger.id })
  expect(messageOf(await change(visit, { course: course.id }))).toMatch(/only its own patient’s/)

  await staff.patch(`services/${course.sale.service}`, { label: 'Dalk', _status: 'published' })
  await change(other, { service: 'Dalk' })
  await book(course, [{ ...SLOT, date: '2030-01-21' }])
  expect(await places()).toEqual(['09: -', '12: 1/3', '21: 2/3'])
})

test('after its bill is voided a course takes no visit until it is billed anew, with what was paid', async () => {
  const course = await sell(7, 6000)
  await bookSeries(course, 3)
  await bills.pay(course.bill, 4000)
  expect(messageOf(await act(course, 'rebill', course.sale))).toMatch(/already has bill/)
  await bills.voidBill(course.bill)
  expect((await desk.attention()).unbilledCourses).toMatchObject([{ id: course.id }])
  expect(messageOf(await book(course, [{ ...SLOT, date: '2030-01-21' }]))).toMatch(/bill is voided/)
  const loose = { patient: course.patient, replaces: course.bill.id, lines: [freeLine(1)] }
  expect(messageOf(await bills.post(loose))).toMatch(/was for a course/)
  expect(messageOf(await act(course, 'rebill', { visits: 2, pricePaise: 1 }))).toMatch(
    /3 visits given or booked/,
  )

  const { bill } = (await act(course, 'rebill', { visits: 3, pricePaise: 300000 })).body
  expect([await bills.balance(course.bill), await bills.balance({ id: bill })]).toEqual([0, -1000])
  expect(await places()).toEqual(['09: 1/3', '12: 2/3', '15: 3/3'])
  expect((await desk.attention()).unbilledCourses).toEqual([])
})

test('ending a course with no bill takes its visits off it, and keeps them booked', async () => {
  const course = await sell()
  await bookSeries(course, 2)
  await bills.voidBill(course.bill)
  await act(course, 'end')
  expect([await places(), (await desk.attention()).unbilledCourses]).toEqual([
    ['09: -', '12: -'],
    [],
  ])
  expect(await all('seats')).toHaveLength(2)
})

test('a course stalls 14 days after its last visit or call, until it is booked or ended', async () => {
  const course = await sell()
  const stalledOn = async (day) => {
    clinic.setClock(`${day}T00:30+05:30`)
    return (await readStalled(deps)).length
  }
  await bookSeries(course, 1)
  expect(messageOf(await act(course, 'end'))).toMatch(/visits to come/)
  expect([await stalledOn('2030-01-22'), await stalledOn('2030-01-23')]).toEqual([0, 1])
  await act(course, 'called')
  expect([await stalledOn('2030-02-05'), await stalledOn('2030-02-06')]).toEqual([0, 1])

  const slots = ['2030-02-07', '2030-02-09'].map((date) => ({ ...SLOT, date }))
  await act(course, 'end')
  expect(await stalledOn('2030-02-06')).toBe(0)
  expect(messageOf(await book(course, slots))).toMatch(/ended/)
  await act(course, 'reopen')
  expect(await stalledOn('2030-02-06')).toBe(1)
  await book(course, slots)
  expect(await stalledOn('2031-01-01')).toBe(0)
})

test('a merge takes the course along, and its patient and service cannot be deleted', async () => {
  const course = await sell()
  const [visit] = await bookSeries(course, 2)
  const kept = await bills.addPatient('Aasha Rao')
  await staff.post('patients/merge', { keep: kept.id, double: course.patient })
  expect((await change(visit, { status: 'completed' })).status).toBe(200)
  await book(course, [{ ...SLOT, date: '2030-01-21' }])
  expect(await readCoursesOf(deps, kept.id)).toMatchObject([{ left: 0, fullName: 'Aasha Rao' }])
  for (const path of [`patients/${kept.id}`, `services/${course.sale.service}`])
    expect((await staff.delete(path)).status).toBe(409)
})

test('a privacy request exports a course, and erasure ends it so that nobody is called', async () => {
  const course = await sell()
  await bookSeries(course, 2)
  clinic.setClock('2030-03-01T10:00+05:30')
  const ask = (action) => staff.post(`appointments/${action}-person`, { contact: ASHA.phone })
  expect((await ask('export')).body.courses).toMatchObject([{ label: OIL, visits: 3 }])
  expect((await ask('anonymise')).status).toBe(200)
  expect([await readStalled(deps), await places()]).toEqual([[], ['09: 1/3', '12: 2/3']])
  expect((await act(course, 'reopen')).status).toBe(400)
})
