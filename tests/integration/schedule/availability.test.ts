import { expect, test } from 'vitest'
import { refusal, trpcClient } from '../../support/clients'
import { FRIDAY, openClinic, SLOT, SUNDAY, TUESDAY, WEDNESDAY } from '../../support/clinic'

const clinic = await openClinic()
const { patient, staff } = clinic
const api = trpcClient(clinic.url)
const GREEK = 'Greek Regimen Therapy'
const hours = async (date, service?) =>
  (await api.availability.day.query({ date, service })).slots.map(({ time }) => parseInt(time))

test('the clinic has twelve slots and closes on Friday; the Greek regimen has its own hours', async () => {
  expect(await hours(TUESDAY)).toEqual([9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20])
  expect(await hours(FRIDAY)).toEqual([])
  expect(await hours(TUESDAY, GREEK)).toEqual([11, 12, 17, 18, 19])
  expect(await hours(FRIDAY, GREEK)).toEqual([17, 18, 19])
  expect(await hours(SUNDAY, GREEK)).toEqual([])
})

test('all services share the seats, and the window counts them', async () => {
  await patient({ service: GREEK }).book()
  expect(await clinic.isOpen(SLOT)).toBe(false)
  const { days } = await api.availability.window.query()
  expect(days.slice(0, 4).map(({ openSlots }) => openSlots)).toEqual([12, 11, 12, 0])
  expect([days[0].date, days.at(-1).date, days.length]).toEqual([TUESDAY, '2030-04-07', 90])
})

test('requests that arrive together each get their own days', async () => {
  await patient().book()
  const questions = [
    () => api.availability.window.query(),
    ...[TUESDAY, WEDNESDAY, FRIDAY].map((date) => () => api.availability.day.query({ date })),
  ]
  const alone = []
  for (const ask of questions) alone.push(await ask())

  const crowd = Array.from({ length: 5 }, () => Promise.all(questions.map((ask) => ask())))
  for (const answers of await Promise.all(crowd)) expect(answers).toEqual(alone)
})

test.each([
  [{ date: FRIDAY }],
  [{ time: '08:00' }],
  [{ time: '11:30' }],
  [{ service: GREEK, time: '09:00' }],
])('%j cannot be booked', async (slot) => {
  expect(await refusal(patient(slot).press())).toMatchObject({ code: 'BAD_REQUEST', field: 'time' })
})

test('special days change hours and seats, and a closure within them wins', async () => {
  await staff.post('special-days', {
    date: TUESDAY,
    until: SUNDAY,
    hours: [{ opens: '10:00', closes: '12:30' }],
    seatsPerSlot: 2,
    note: 'Ramadan hours',
  })
  await staff.post('special-days', { date: SUNDAY, closed: true, note: 'Eid' })
  expect([await hours(WEDNESDAY), await hours(WEDNESDAY, GREEK), await hours(FRIDAY)]).toEqual([
    [10, 11, 12],
    [11, 12],
    [],
  ])
  expect(await api.availability.day.query({ date: SUNDAY })).toMatchObject({
    slots: [],
    note: 'Eid',
  })
  await patient().book()
  expect(await clinic.isOpen()).toBe(true)

  await staff.post('special-days', { date: FRIDAY, hours: [{ opens: '15:00', closes: '17:00' }] })
  expect(await hours(FRIDAY)).toEqual([15, 16])
})

test('a lower capacity or a closure cancels nothing, and honours a live hold', async () => {
  await staff.post('globals/schedule', { seatsPerSlot: 2 })
  await patient().book()
  const b = patient({ fullName: 'Second Patient' })
  await b.press()
  await staff.post('globals/schedule', { seatsPerSlot: 1 })
  await b.api.booking.confirm.mutate(b.pay())
  await staff.post('special-days', { date: SLOT.date, closed: true })
  expect(await clinic.all('appointments', { status: 'confirmed' })).toHaveLength(2)
})

test.each([
  ['globals/schedule', { feePaise: 99 }],
  ['globals/schedule', { feePaise: 299.5 }],
  ['globals/schedule', { seatsPerSlot: 0 }],
  [
    'globals/schedule',
    { clinicHours: { periods: [{ days: ['monday'], opens: '12:00', closes: '09:00' }] } },
  ],
  ['special-days', { date: '2030-02-30' }],
  ['special-days', { date: SUNDAY, until: TUESDAY }],
])('%s refuses %j', async (path, data) => {
  expect((await staff.post(path, data)).status).toBe(400)
})

test.each([
  ['2030-01-07T00:00', TUESDAY, '2030-04-07'],
  ['2030-01-07T23:59', TUESDAY, '2030-04-07'],
  ['2029-11-30T05:00', '2029-12-01', '2030-02-28'],
])('at %s the server takes %s to %s and no other day', async (clock, first, last) => {
  clinic.setClock(`${clock}+05:30`)
  await patient({ date: first }).press()
  await patient({ date: last }).press()
  for (const date of [
    clock.slice(0, 10),
    new Date(Date.parse(last) + 864e5).toISOString().slice(0, 10),
  ]) {
    expect(await refusal(patient({ date }).press())).toMatchObject({
      code: 'BAD_REQUEST',
      message: 'Date must be between tomorrow and 3 months from now',
    })
  }
})
