import { describe, expect, test } from 'vitest'
import { seenWith } from '@/domain/appointments/appointment'
import { nextStepOf } from '@/domain/appointments/desk'
import { effectsOfMove } from '@/domain/appointments/move'
import { addDays, DAY } from '@/domain/clinic-time'
import { inLanes } from '@/domain/schedule/lanes'
import { spanBetween } from '@/domain/schedule/spans'
import { suggestNextVisit } from '@/server/desk/suggest-next-visit'
import { FRIDAY, openClinic, SLOT, TUESDAY } from '../../support/clinic'
import { deskOf } from '../../support/desk'
import { teamOf } from '../../support/team'

const clinic = await openClinic()
const { patient, staff, deps, all } = clinic
const { set, hire, addService, walkIn, tryWalkIn, change } = teamOf(clinic)
const desk = await deskOf(clinic)
const { date } = SLOT

const shown = async ({ id, _id }, day = date) =>
  (await desk.day(day)).visits.find((visit) => visit.id === String(id ?? _id))
const names = async (day = date) => (await desk.day(day)).columns.map(({ name }) => name)

async function pair(hers = {}) {
  await set({ seatsPerSlot: 2, startEveryMinutes: 15 })
  return { she: await hire('Lady Doctor', 'woman', hers), he: await hire('Male Doctor', 'man') }
}

test('the columns are one without a name, then Unassigned while needed, and the retired on their days', async () => {
  const visit = await walkIn()
  expect(await names()).toEqual([null])
  const { she } = await pair()
  expect(await names()).toEqual(['Lady Doctor', 'Male Doctor', 'Unassigned'])
  await change(visit, { practitioner: she })
  await staff.patch(`practitioners/${she}`, { retired: true })
  expect(await names()).toEqual(['Lady Doctor (retired)', 'Male Doctor'])
  expect(await names(TUESDAY)).toEqual(['Male Doctor'])
  expect((await shown(visit)).withWhom).toBe('With Lady Doctor')
})

test('the weekly holiday is open only for the service that has its own hours', async () => {
  expect(await desk.day(FRIDAY)).toMatchObject({
    closed: true,
    open: [spanBetween('16:30', '20:00')],
  })
})

test('a gap is where some service fits, and it offers exactly those that can be booked', async () => {
  const [quick, long] = [await addService('Quick', 20), await addService('Long', 75)]
  const { she } = await pair({
    services: [quick, long],
    leave: [{ from: date, fromTime: '15:00' }],
  })
  await walkIn({ practitioner: she, service: 'Long', time: '10:00' })
  await staff.post('time-blocks', { date, from: '13:00', until: '14:00', practitioner: she })

  const [hers, his] = (await desk.day(date)).columns
  expect(hers.leave).toEqual([spanBetween('15:00', '24:00')])
  expect(hers.gaps).toEqual([
    spanBetween('09:00', '09:45'),
    spanBetween('11:15', '12:45'),
    spanBetween('14:00', '14:45'),
  ])
  expect(his.gaps).toEqual([spanBetween('09:00', '20:15')])

  for (const [time, expected] of [
    ['09:30', ['Quick']],
    ['09:45', []],
    ['11:45', ['Long', 'Quick']],
    ['12:00', ['Quick']],
  ]) {
    const query = new URLSearchParams({ date, time, practitioner: she })
    const { services } = (await staff.get(`appointments/free-services?${query}`)).body
    const booked = []
    for (const service of ['Long', 'Quick']) {
      const { status, body } = await tryWalkIn({ practitioner: she, service, time })
      if (status !== 201) continue
      booked.push(service)
      await staff.delete(`appointments/${body.doc.id}`)
    }
    expect([services.map(({ label }) => label).sort(), booked], time).toEqual([expected, expected])
  }
})

test('visits that overlap lie side by side, and leave a lane where a seat is free', () => {
  const spans = [
    spanBetween('09:00', '10:15'),
    spanBetween('09:30', '10:00'),
    spanBetween('10:00', '10:30'),
    spanBetween('10:30', '11:00'),
  ]
  const lanesOf = (free) => inLanes(spans, free).map(({ lane, lanes }) => `${lane + 1} of ${lanes}`)
  expect(lanesOf([])).toEqual(['1 of 2', '2 of 2', '2 of 2', '1 of 1'])
  expect(lanesOf([spanBetween('10:30', '11:00')]).at(-1)).toBe('1 of 2')
})

test('Release frees one hold of two at the same time', async () => {
  await pair()
  await patient().press()
  await patient({ fullName: 'Second Patient' }).press()
  const [first, second] = (await desk.day(date)).holds
  await staff.post('seats/release', { ...SLOT, seat: first.id })
  expect((await desk.day(date)).holds).toEqual([second])
})

test('the next step is Arrived, a payment if one is owed, then Complete', async () => {
  await addService('Covered', 30, { pricePaise: 29900, bookableOnline: true })
  const step = async (visit) => nextStepOf(await shown(visit), date)
  const [owing, covered] = [
    await walkIn({ time: '09:00' }),
    await patient({ service: 'Covered' }).book(),
  ]
  expect([await step(owing), await step(covered)]).toEqual(['arrive', 'arrive'])
  for (const visit of [owing, covered]) await change(visit, { arrivedAt: 'now' })
  expect([await step(owing), await step(covered)]).toEqual(['pay', 'complete'])
  for (const visit of [owing, covered]) await change(visit, { status: 'completed' })
  expect([await step(owing), await step(covered)]).toEqual(['pay', null])
  await change(owing, { status: 'confirmed', amountAtCentre: 100 })
  expect(await step(owing)).toBe('complete')
})

test('a visit that was completed with only its fee paid asks for the rest on its day', async () => {
  await addService('Dear', 30, { pricePaise: 200000, bookableOnline: true })
  const visit = await patient({ service: 'Dear' }).book()
  await change(visit, { status: 'completed' })
  const step = async (today) => nextStepOf(await shown(visit), today)
  expect([await step(date), await step(addDays(date, 1))]).toEqual(['pay', null])
  await change(visit, { amountAtCentre: 150000 })
  expect(await step(date)).toBe(null)
})

describe('a move', () => {
  test('is refused once a colleague has given the visit to someone else', async () => {
    const { she, he } = await pair()
    const visit = await walkIn({ practitioner: she })
    await change(visit, { practitioner: he })
    const move = (seen) => change(visit, { time: '15:00', seenAs: seenWith(visit, seen) })
    expect([(await move(she)).status, (await move(he)).status]).toEqual([409, 200])
  })

  test.each([
    ['to another time', { time: '15:00' }, true],
    ['to a colleague', { toHim: true }, false],
    ['away from the one asked for by name', { toHim: true, byName: true }, true],
    ['later, of a patient who is here', { time: '15:00', arrived: true }, false],
    ['to another day, of a patient who is here', { day: TUESDAY, arrived: true }, true],
  ])('%s is mailed as its confirmation says', async (_, how, mailed) => {
    const { she, he } = await pair()
    const email = 'patient@example.com'
    const visit = await walkIn({ practitioner: she, email, askedFor: how.byName ? she : null })
    if (how.arrived) await change(visit, { arrivedAt: 'now' })
    const to = {
      date: how.day ?? date,
      time: how.time ?? SLOT.time,
      practitioner: how.toHim ? he : she,
    }
    const { isNews } = effectsOfMove(await shown(visit), to, deps.now())
    const before = (await all('outbox', { to: email })).length
    expect((await change(visit, to)).status).toBe(200)
    expect([isNews, (await all('outbox', { to: email })).length > before]).toEqual([mailed, mailed])
  })
})

test('the next visit is suggested a week on, when the same practitioner is free', async () => {
  const { she } = await pair()
  const { id } = await walkIn({ practitioner: she, askedFor: 'woman' })
  const suggestion = () => suggestNextVisit(deps, id)
  const weekOn = addDays(date, 7)
  expect(await suggestion()).toMatchObject({
    ...SLOT,
    date: weekOn,
    practitioner: she,
    askedFor: 'woman',
  })

  await staff.patch(`practitioners/${she}`, { leave: [{ from: weekOn }] })
  await walkIn({ practitioner: she, date: addDays(weekOn, 1), time: '10:15' })
  expect(await suggestion()).toMatchObject({ date: addDays(weekOn, 1), time: '11:15' })

  await staff.patch(`practitioners/${she}`, { retired: true })
  expect(await suggestion()).toMatchObject({ practitioner: undefined, askedFor: 'woman' })
  clinic.wait(20 * DAY)
  expect((await suggestion()).date).toBe(addDays(date, 21))
})
