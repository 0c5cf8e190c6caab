import ICAL from 'ical.js'
import { expect, test } from 'vitest'
import { seriesOf } from '@/domain/courses/series'
import { readCoursesOf } from '@/server/courses/read-courses'
import { messageOf } from '../../support/bills'
import { trpcClient } from '../../support/clients'
import { openClinic, SLOT } from '../../support/clinic'
import { ASHA, coursesOf, OIL } from '../../support/courses'
import { teamOf } from '../../support/team'

const clinic = await openClinic()
const { staff, all, mail } = clinic
const { sell, book, bookSeries, act, places } = coursesOf(clinic)
const team = teamOf(clinic)
const api = trpcClient(clinic.url)
const at = (day, time = '11:00') => ({ date: `2030-01-${day}`, time })

test('a series is first offered from an open day', async () => {
  const { sale } = await sell()
  const first = async () => (await readCoursesOf(clinic.deps, sale.patient))[0].usual.date
  expect(await first()).toBe('2030-01-08')
  clinic.setClock('2030-01-10T12:00+05:30')
  expect(await first()).toBe('2030-01-12')
})

test('a series is one mail with each date, link and calendar event, and reminders stay per visit', async () => {
  await bookSeries(await sell(7), 3)
  const visits = await all('appointments')
  await clinic.sendMail()
  const [{ subject, text, attachments }, ...more] = mail.to(ASHA.email)
  expect([subject, more]).toEqual([
    'Confirmed: 3 visits, from Wednesday, 9 January at 11:00 AM',
    [],
  ])
  expect(text).toContain('Visit 2 of 7\nSaturday, 12 January at 11:00 AM')
  for (const { token } of visits) expect(text).toContain(`/booking/manage#${token}`)
  const calendar = new ICAL.Component(ICAL.parse(attachments[0].content.toString()))
  expect(calendar.getAllSubcomponents('vevent').map((each) => new ICAL.Event(each).uid)).toEqual(
    visits.map(({ _id }) => `${_id}@tadbeer`),
  )
  expect(await all('seats')).toHaveLength(3)

  await api.booking.cancel.mutate({ token: visits[0].token })
  clinic.setClock('2030-01-11T10:01+05:30')
  await clinic.sendMail()
  const [cancelled, reminder] = ['Cancelled', 'Reminder'].map((start) =>
    mail.to(ASHA.email).find((each) => each.subject.startsWith(start)),
  )
  expect(cancelled.text).toContain('goes back to your course')
  expect(reminder.subject).toBe('Reminder: Saturday, 12 January at 11:00 AM')
  expect(reminder.text).toContain('Course: Visit 1 of 7')
  expect((await api.booking.status.query({ token: visits[2].token })).course).toEqual({
    visit: 2,
    of: 7,
  })
})

test('a series’ mail that had to wait names only the visits that still stand', async () => {
  const [, second] = await bookSeries(await sell(), 3)
  await team.change(second, { status: 'cancelled' })
  await clinic.sendMail()
  const { text } = mail
    .to(ASHA.email)
    .find(({ subject }) => subject.startsWith('Confirmed: 2 visits'))
  expect(text).toContain('Visit 2 of 3\nTuesday, 15 January')
  expect(text).not.toContain('12 January')
})

test('correcting one visit’s address replaces every link that the series’ mail gave away', async () => {
  const visits = await bookSeries(await sell(), 3)
  await clinic.sendMail()
  await team.change(visits[1], { email: 'right@example.com' })
  for (const { token } of visits)
    await expect(api.booking.status.query({ token })).rejects.toThrow()
  await clinic.sendMail()
  expect([mail.to(ASHA.email).length, mail.to('right@example.com').length]).toEqual([1, 3])
  expect(await places()).toEqual(['09: 1/3', '12: 2/3', '15: 3/3'])
})

test('Resend tries a series’ failed mail again', async () => {
  const [{ id }] = await bookSeries(await sell(), 2)
  await clinic.deps.db.outbox.updateMany({}, { $set: { status: 'failed', sendAt: null } })
  await staff.post('appointments/resend', { id })
  await clinic.sendMail()
  expect(mail.to(ASHA.email)[0].subject).toMatch(/2 visits/)
})

test('the preview names each clash, and its nearest times can be booked', async () => {
  const course = await sell(6, 5000)
  const hers = await team.hire('Farah', 'woman', {
    leave: [{ from: '2030-01-17', until: '2030-01-17' }],
  })
  await team.hire('Imran', 'man')
  await team.set({ seatsPerSlot: 1 })
  await staff.post('special-days', { date: '2030-01-12', closed: true })
  await team.walkIn(at('15'))
  await team.walkIn({ ...at('21'), patient: course.patient })
  const slots = [at('09'), at('12'), at('15'), at('17'), at('21'), at('24', '03:00')]
  const { visits } = (await act(course, 'plan', { slots, askedFor: hers })).body
  expect(visits.map(({ clash }) => clash)).toEqual([
    null,
    'closed',
    'full',
    'away',
    'own-visit',
    'outside-hours',
  ])
  expect(visits[2].nearest).toEqual([at('14'), at('15', '10:00'), at('15', '12:00'), at('16')])

  const mended = visits.map(({ date, time, nearest }) => nearest.at(-1) ?? { date, time })
  expect((await book(course, mended, { askedFor: hers })).body.booked).toBe(6)
  const booked = await all('appointments', { courseVisit: { $gt: 0 } })
  expect(booked.map(({ practitioner }) => String(practitioner))).toEqual(Array(6).fill(hers))
})

test.each([
  ['a time taken meanwhile', [at('09'), at('15')], /15 January/],
  ['a time that has passed', [at('06'), at('09')], /passed/],
  [
    'more than were sold',
    [at('09'), at('10'), at('12'), at('13')],
    /more than the course’s 3 visits/,
  ],
  ['a date that does not exist', [at('09'), at('32')], /YYYY-MM-DD/],
])('with %s, nothing of the series is booked or mailed', async (_, slots, words) => {
  const course = await sell()
  await team.set({ seatsPerSlot: 1 })
  await team.walkIn(at('15'))
  expect(messageOf(await book(course, slots))).toMatch(words)
  expect([await places(), await all('outbox')]).toEqual([['15: -'], []])
  expect(await all('seats')).toHaveLength(1)
})

test('a patient is not given two visits at once', async () => {
  await team.set({ seatsPerSlot: 2 })
  expect(messageOf(await book(await sell(), [SLOT, SLOT]))).toMatch(/another visit/)
})

test('the patient’s alert must have been read', async () => {
  const course = await sell(3, 2500, { alert: 'On warfarin' })
  const slots = seriesOf(SLOT, 3, 2)
  const { alert } = (await act(course, 'plan', { slots })).body
  expect((await book(course, slots, { alertSeen: '' })).status).toBe(409)
  expect((await book(course, slots, { alertSeen: alert })).body.booked).toBe(2)
})

test('a double press makes one course, one bill and one series', async () => {
  const { sale } = await sell()
  const twice = (call) => Promise.all([call(), call()])
  const sold = await twice(() => staff.post('courses', { ...sale, visits: 7, requestId: 'a' }))
  expect(sold.map(({ status }) => status).sort()).toEqual([200, 201])
  expect(sold[0].body.bill).toBe(sold[1].body.bill)
  expect([(await all('courses')).length, (await all('bills')).length]).toEqual([2, 2])

  await team.set({ seatsPerSlot: 2 })
  const booked = await twice(() => book(sold[0].body.doc, seriesOf(SLOT, 3, 2), { requestId: 'b' }))
  expect(booked.map(({ body }) => body.booked).sort()).toEqual([0, 2])
  expect([await places(), (await all('outbox')).length]).toEqual([['09: 1/7', '12: 2/7'], 1])
})

test('however many ask at once, by whichever door, a course has no more visits than were sold', async () => {
  const course = await sell()
  const visit = (day, more) => ({ ...at(day), patient: course.patient, service: OIL, ...more })
  const singles = []
  for (const day of ['21', '22', '23'])
    singles.push(await team.walkIn(visit(day, { course: null })))
  await Promise.all([
    book(course, [at('09'), at('10')]),
    book(course, [at('12'), at('13')]),
    staff.post('appointments', visit('14')),
    staff.post('appointments', visit('15', { course: course.id })),
    ...singles.map((single) => team.change(single, { course: course.id })),
  ])
  const numbers = (await places()).map((place) => place.slice(4)).filter((place) => place !== '-')
  expect(numbers).toEqual(['1/3', '2/3', '3/3'])
  expect(await all('appointments', { course: { $ne: null } })).toHaveLength(3)
})
