import fc from 'fast-check'
import { expect, test } from 'vitest'
import { obstacleTo, pencilledLoad, whoCanTake } from '@/domain/schedule/fit'
import { place } from '@/domain/schedule/place'
import { toMinutes, toTime } from '@/domain/schedule/spans'
import { sunnahDayOf } from '@/domain/schedule/sunnah-days'
import { planDay } from '@/domain/schedule/timetable'
import { USUAL_SCHEDULE } from '@/domain/schedule/usual-schedule'

const [DATE, DAYS] = ['2030-01-09', ['wednesday']]
const SERVICES = ['cupping', 'massage', 'consultation']

const spanOn = (step) =>
  fc
    .tuple(
      fc.integer({ min: 540 / step, max: 840 / step }),
      fc.integer({ min: 1, max: 240 / step }),
    )
    .map(([start, length]) => ({ start: start * step, end: (start + length) * step }))
const periods = (minLength) =>
  fc.array(
    spanOn(30).map(({ start, end }) => ({ days: DAYS, opens: toTime(start), closes: toTime(end) })),
    { minLength, maxLength: 3 },
  )
const leave = fc.oneof(
  spanOn(15).map(({ start, end }) => ({
    from: DATE,
    until: DATE,
    fromTime: toTime(start),
    untilTime: toTime(end),
  })),
  spanOn(15).map(({ end }) => ({
    from: '2030-01-01',
    until: DATE,
    fromTime: '18:00',
    untilTime: toTime(end),
  })),
  fc.constant({ from: '2030-01-10', until: '2030-01-12', fromTime: null, untilTime: null }),
)
const rarely = fc.nat(7).map((number) => number === 0)
const clinics = fc.record({
  rooms: fc.integer({ min: 1, max: 3 }),
  startEveryMinutes: fc.constantFrom(60, 30, 15),
  hours: fc.record({ periods: periods(1), slotAtClosing: fc.boolean() }),
  practitioners: fc
    .array(
      fc.record({
        sex: fc.constantFrom('woman', 'man'),
        services: fc.subarray(SERVICES),
        hours: fc.oneof(fc.constant([]), periods(1)),
        leave: fc.array(leave, { maxLength: 1 }),
        retired: rarely,
      }),
      { maxLength: 4 },
    )
    .map((all) => all.map((each, index) => ({ ...each, id: `p${index}` }))),
  blocks: fc.array(
    fc
      .tuple(spanOn(15), fc.constantFrom(null, 'p0', 'p1', 'p2'))
      .map(([span, practitioner]) => ({ ...span, practitioner })),
    { maxLength: 1 },
  ),
})
const needs = fc.record({
  minutes: fc.constantFrom(20, 30, 45, 60, 60, 75, 90),
  cleaningMinutes: fc.constantFrom(0, 0, 10, 15),
  serviceId: fc.constantFrom(...SERVICES),
  preference: fc.constantFrom(null, null, null, 'woman', 'man', 'p0'),
})

// The brute-force answer: minute by minute, with none of the product's interval arithmetic.
const minutesFrom = (start, length) => Array.from({ length }, (_, index) => start + index)
const within = (all, minute) =>
  all.some(({ opens, closes }) => toMinutes(opens) <= minute && minute < toMinutes(closes))
const occupies = (seat, minute) =>
  toMinutes(seat.time) <= minute &&
  minute < toMinutes(seat.time) + seat.minutes + seat.cleaningMinutes
const isBlocked = ({ blocks }, id, minute) =>
  blocks.some(
    ({ start, end, practitioner }) => practitioner === id && start <= minute && minute < end,
  )

function isAtWork(clinic, { id, hours, leave, retired }, minute) {
  const moment = `${DATE} ${toTime(minute)}`
  const onLeave = leave.some(
    ({ from, until, fromTime, untilTime }) =>
      `${from} ${fromTime ?? '00:00'}` <= moment && moment < `${until} ${untilTime ?? '24:00'}`,
  )
  return (
    !retired &&
    !onLeave &&
    !isBlocked(clinic, id, minute) &&
    (hours.length === 0 || within(hours, minute))
  )
}

function bruteForce(clinic, seats, start, need) {
  const { hours, rooms, startEveryMinutes, practitioners } = clinic
  const visit = minutesFrom(start, need.minutes)
  const occupied = minutesFrom(start, need.minutes + need.cleaningMinutes)
  const beginsOpen = within(hours.periods, start)
  const hourlySlot = hours.slotAtClosing
    ? beginsOpen || within(hours.periods, start - 1)
    : beginsOpen && start % 60 === 0
  const able = practitioners.filter(
    (each) =>
      [null, each.sex, each.id].includes(need.preference) &&
      (each.services.length === 0 || each.services.includes(need.serviceId)) &&
      visit.every((minute) => isAtWork(clinic, each, minute)) &&
      !seats.some(
        (seat) =>
          seat.practitioner === each.id && occupied.some((minute) => occupies(seat, minute)),
      ),
  )
  const fits =
    start % startEveryMinutes === 0 &&
    (visit.every((minute) => within(hours.periods, minute)) ||
      (need.minutes === 60 && hourlySlot)) &&
    !visit.some((minute) => isBlocked(clinic, null, minute)) &&
    occupied.every((minute) => seats.filter((seat) => occupies(seat, minute)).length < rooms) &&
    (able.length > 0 || (need.preference !== 'p0' && practitioners.every(({ retired }) => retired)))
  return { fits, able: able.map(({ id }) => id) }
}

test('the times offered are exactly those that fit, and booking them never doubles a room or a practitioner', () => {
  const starts = minutesFrom(0, 44).map((index) => 480 + index * 15)
  const seen = { booked: 0, assigned: 0, refused: 0 }
  fc.assert(
    fc.property(
      clinics,
      fc.array(fc.tuple(needs, fc.nat()), { minLength: 6, maxLength: 12 }),
      (clinic, wishes) => {
        const day = { ...clinic, date: DATE, seats: [] }
        for (const [need, pick] of wishes) {
          const { times } = planDay(
            { ...clinic, seatsPerSlot: clinic.rooms },
            [],
            { ...need, timetable: null },
            DATE,
          )
          const offered = times.filter((time) => !obstacleTo(pencilledLoad(day), time, need))
          expect(offered).toEqual(
            starts.filter((start) => bruteForce(clinic, day.seats, start, need).fits).map(toTime),
          )
          expect(times.filter((time) => !('refused' in place(day, time, need, {})))).toEqual(
            offered,
          )
          seen.refused += times.length - offered.length
          if (offered.length === 0) continue

          const time = offered[pick % offered.length]
          const { practitioner } = place(day, time, need, {})
          const { able } = bruteForce(clinic, day.seats, toMinutes(time), need)
          expect(able.length > 0 ? able : [null]).toContain(practitioner)
          day.seats.push({ ...need, time, practitioner })
          seen.booked++
          if (practitioner) seen.assigned++
        }
        const doubled = minutesFrom(480, 780).filter((minute) => {
          const present = day.seats.filter((seat) => occupies(seat, minute))
          const working = present.flatMap(({ practitioner }) => practitioner ?? [])
          return present.length > clinic.rooms || new Set(working).size < working.length
        })
        expect(doubled).toEqual([])
      },
    ),
    { seed: 16, numRuns: 200 },
  )
  // The cases are neither all empty nor all free.
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(200)
})

const person = (id, sex, services = []) => ({
  id,
  sex,
  services,
  hours: [],
  leave: [],
  retired: false,
})
const CUPPING = { minutes: 60, cleaningMinutes: 0, serviceId: 'cupping', preference: null }
const dayWith = (practitioners, seats = []) => ({
  date: DATE,
  rooms: 3,
  practitioners,
  blocks: [],
  seats,
})
const orderOf = (...practitioners) =>
  whoCanTake(pencilledLoad(dayWith(practitioners)), '10:00', CUPPING).map(({ id }) => id)

test('with no preference the easiest to replace is taken, and on a tie a woman is kept free', () => {
  expect(orderOf(person('all', 'man'), person('cups', 'woman', ['cupping']))).toEqual([
    'cups',
    'all',
  ])
  expect(orderOf(person('she', 'woman'), person('he', 'man'))).toEqual(['he', 'she'])
})

test('an unassigned visit keeps the practitioner whom it will need', () => {
  const waiting = { ...CUPPING, time: '10:00', practitioner: null, preference: 'woman' }
  const day = dayWith([person('she', 'woman'), person('he', 'man')], [waiting])
  expect(place(day, '10:30', { ...CUPPING, preference: 'woman' }, {})).toEqual({
    refused: 'nobody',
  })
  expect(place(day, '10:30', CUPPING, {})).toEqual({ practitioner: 'he' })
  expect(place(day, '11:00', { ...CUPPING, preference: 'woman' }, {})).toEqual({
    practitioner: 'she',
  })
})

test('a Ramadan opening at 10:30 offers 10:30 once starts come every half hour', () => {
  const ramadan = { from: DATE, until: DATE, hours: [{ opens: '10:30', closes: '13:00' }] }
  const timesEvery = (startEveryMinutes) =>
    planDay(
      { ...USUAL_SCHEDULE, startEveryMinutes },
      [ramadan],
      { minutes: 60, timetable: null },
      DATE,
    ).times
  expect(timesEvery(60)).toEqual(['11:00', '12:00'])
  expect(timesEvery(30)).toEqual(['10:30', '11:00', '11:30', '12:00'])
})

test('the Sunnah days follow the local sighting', () => {
  // Umm al-Qura's Ramadan 1445 began on 11 March 2024, and India's a day later.
  const marked = (adjustment) =>
    minutesFrom(20, 12).flatMap((day) => (sunnahDayOf(`2024-03-${day}`, adjustment) ? day : []))
  expect(marked(0)).toEqual([27, 29, 31])
  expect(marked(1)).toEqual([28, 30])
  expect(marked(-2)).toEqual([25, 27, 29])
})
