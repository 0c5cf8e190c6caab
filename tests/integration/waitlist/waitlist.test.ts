import { beforeEach, expect, test } from 'vitest'
import { DAY, HOUR, MINUTE } from '@/domain/clinic-time'
import { markSentByHand } from '@/server/messages/by-hand'
import { JOBS } from '@/server/sweep/sweep'
import { readOwnEntry } from '@/server/waitlist/read-own-entry'
import { readSunnahDates } from '@/server/waitlist/read-sunnah-dates'
import { countWaitingFor, readWaitlist, suggestFromEntry } from '@/server/waitlist/read-waitlist'
import { newAddress, refusal, trpcClient } from '../../support/clients'
import { openClinic, SLOT, TUESDAY, WEDNESDAY } from '../../support/clinic'
import { teamOf } from '../../support/team'

const clinic = await openClinic()
const { staff, deps, url, all, wait, setClock, patient } = clinic
const { saved, set, hire, walkIn, change } = teamOf(clinic)
const service = 'Unani Consultation'

const NAMES = ['Asha', 'Bilal', 'Chitra', 'Danish', 'Esha']
const person = (name) => ({
  fullName: name,
  phone: `+91990011223${NAMES.indexOf(name)}`,
  email: `${name.toLowerCase()}@example.com`,
})
const api = () => trpcClient(url).waitlist
const join = (name, more = {}) =>
  api().join.mutate({ ...person(name), service, date: WEDNESDAY, ...more })
async function joinAll(names = NAMES) {
  const links = {}
  for (const name of names) links[name] = await join(name)
  return links
}
const block = async (from, until, more = {}) =>
  saved(await staff.post('time-blocks', { date: WEDNESDAY, from, until, ...more }))

const offers = () => all('outbox', { kind: 'waitlist-offer' })
/** Runs the sweep on two instances at once, and gives the names that it wrote to. */
async function sweep() {
  const earlier = (await offers()).length
  await Promise.all([JOBS.offerFreeTimes(deps), JOBS.offerFreeTimes({ ...deps })])
  return (await offers()).slice(earlier).map(({ fullName }) => fullName)
}
const offerMails = () => clinic.mail.received.filter(({ subject }) => /time is free/.test(subject))

// Wednesday has one time, 11:00, and it is taken.
let taken, afternoon
beforeEach(async () => {
  await set({ seatsPerSlot: 1 })
  await block('00:00', '11:00')
  afternoon = await block('12:00', '23:45')
  taken = await walkIn({ fullName: 'Someone Else' })
})
const cancel = async () => saved(await change(taken, { status: 'cancelled' }))

test('a freed time goes to three at a time, in order of joining, and once to each', async () => {
  await joinAll()
  expect(await sweep()).toEqual([])
  expect(await all('outbox')).toEqual([])

  await cancel()
  expect(await sweep()).toEqual(['Asha', 'Bilal', 'Chitra'])
  wait(29 * MINUTE)
  expect(await sweep()).toEqual([])
  wait(MINUTE)
  expect(await sweep()).toEqual(['Danish', 'Esha'])
  wait(HOUR)
  expect(await sweep()).toEqual([])
})

test.each([
  ['a move', () => change(taken, { date: TUESDAY })],
  ['a removed block', () => staff.delete(`time-blocks/${afternoon.id}`)],
  ['another room', () => set({ seatsPerSlot: 2 })],
])('a time that frees by %s is offered', async (_cause, free) => {
  await join('Asha')
  expect(await sweep()).toEqual([])
  await free()
  expect(await sweep()).toEqual(['Asha'])
})

test.each([
  ['is reopened', { closed: true }],
  ['gets longer hours', { hours: [{ opens: '08:00', closes: '10:00' }] }],
])('a day that %s is offered', async (_cause, special) => {
  await cancel()
  await join('Asha')
  const day = saved(await staff.post('special-days', { date: WEDNESDAY, ...special }))
  expect(await sweep()).toEqual([])
  await staff.delete(`special-days/${day.id}`)
  expect(await sweep()).toEqual(['Asha'])
})

test('someone who joins again with more days takes one place in the queue', async () => {
  await join('Asha')
  await block('00:00', '23:45', { date: TUESDAY })
  await join('Asha', { otherDates: [TUESDAY] })
  await joinAll(['Bilal', 'Chitra'])
  await cancel()
  expect(await sweep()).toEqual(['Asha', 'Bilal', 'Chitra'])
})

test('a pass with nothing to offer takes no lock', async () => {
  await joinAll()
  await cancel()
  await sweep()
  const locks = await all('locks')
  expect(await sweep()).toEqual([])
  expect(await all('locks')).toEqual(locks)
})

test('a time that frees on the day itself is for the desk to call about', async () => {
  await join('Asha')
  setClock(`${WEDNESDAY}T09:00+05:30`)
  expect(await countWaitingFor(deps, WEDNESDAY)).toEqual({ waiting: 1, toCall: 0 })
  await cancel()
  expect(await sweep()).toEqual([])
  expect(await countWaitingFor(deps, WEDNESDAY)).toEqual({ waiting: 1, toCall: 1 })
})

test('only a time that fits the preference is offered', async () => {
  await cancel()
  await hire('Male Doctor', 'man')
  const woman = await hire('Lady Doctor', 'woman', { leave: [{ from: WEDNESDAY }] })
  await join('Asha', { practitioner: 'woman' })
  await join('Bilal')
  expect(await sweep()).toEqual(['Bilal'])
  saved(await staff.patch(`practitioners/${woman}`, { leave: [] }))
  expect(await sweep()).toEqual(['Asha'])
})

test('the hold decides, the others are told so, and an expired hold is offered again', async () => {
  const links = await joinAll(['Asha', 'Bilal'])
  await cancel()
  await sweep()
  await clinic.sendMail()
  const mail = offerMails().find(({ text }) => text.includes(`wait-list#${links.Asha.token}`))
  expect(mail.text).toContain('11:00 AM')
  expect(mail.text).not.toMatch(/Someone Else|Bilal|Consultation/)
  const day = {
    date: WEDNESDAY,
    bookableOnline: true,
    offered: true,
    closed: false,
    unstaffed: false,
  }
  expect(await api().status.query(links.Asha)).toEqual({
    ...{ ...person('Asha'), service, practitioner: null, booked: null },
    days: [{ ...day, times: [SLOT.time] }],
  })

  await patient(person('Bilal')).press()
  expect((await api().status.query(links.Asha)).days).toEqual([{ ...day, times: [] }])
  expect(await sweep()).toEqual([])
  wait(16 * MINUTE)
  expect(await sweep()).toEqual(['Asha', 'Bilal'])
})

test('nothing goes at night, and an offer that was held up until then goes in the morning', async () => {
  await join('Asha')
  await cancel()
  setClock('2030-01-07T20:59+05:30')
  expect(await sweep()).toEqual(['Asha'])
  wait(2 * MINUTE)
  await clinic.sendMail()
  expect(offerMails()).toEqual([])
  setClock('2030-01-08T07:59+05:30')
  expect(await sweep()).toEqual([])
  wait(MINUTE)
  expect(await sweep()).toEqual(['Asha'])
  await clinic.sendMail()
  expect(offerMails()).toHaveLength(1)
})

test('an unsent offer is dropped once the time is taken', async () => {
  await join('Asha')
  await cancel()
  expect(await sweep()).toEqual(['Asha'])
  await walkIn()
  await clinic.sendMail()
  expect(offerMails()).toEqual([])
})

test('with no address, the offer is for the desk to send', async () => {
  const { fullName, phone } = person('Asha')
  await api().join.mutate({ fullName, phone: '99001 12230', service, date: WEDNESDAY })
  await cancel()
  await sweep()
  expect(await offers()).toMatchObject([{ channel: 'desk', to: phone }])
})

test('a repeat keeps its place, and leaving by the link ends the entry', async () => {
  const links = await joinAll()
  wait(MINUTE)
  expect(await join('Asha', { fullName: ' asha ', phone: '99001 12230' })).toEqual(links.Asha)
  expect(await join('Bilal', { email: 'stranger@example.com' })).not.toEqual(links.Bilal)
  await api().leave.mutate(links.Bilal)
  expect(await refusal(api().status.query(links.Bilal))).toMatchObject({ reason: 'not-waiting' })
  await cancel()
  expect(await sweep()).toEqual(['asha', 'Chitra', 'Danish'])
})

test('a booking ends the entry for all its days, and its link does not show that', async () => {
  const link = await join('Asha', { otherDates: ['2030-01-16'] })
  await join('Asha', { fullName: 'Her Son' })
  const shown = await api().status.query(link)
  await patient({ ...person('Asha'), date: TUESDAY }).book()
  await cancel()
  expect(await sweep()).toEqual(['Her Son'])
  await walkIn()
  expect(await api().status.query(link)).toEqual(shown)
  expect((await readWaitlist(deps)).map(({ date, queue }) => [date, queue.length])).toEqual([
    [WEDNESDAY, 1],
  ])
})

test('the link shows the booking to the browser that made it, and to no other', async () => {
  const { token } = await join('Asha')
  await cancel()
  const relative = await patient({ ...person('Asha'), fullName: 'Her Son', date: TUESDAY }).book()
  const own = await patient(person('Asha')).book()
  const bookedFor = async (...visits) =>
    (await readOwnEntry(deps, token, { bookings: visits.map((visit) => visit.token) })).booked
  expect(await bookedFor(relative, own)).toEqual({
    reference: own.reference,
    date: WEDNESDAY,
    time: SLOT.time,
  })
  expect(await bookedFor(relative)).toBeNull()
  expect(await bookedFor()).toBeNull()
})

test('the link and the desk know of a closure and of leave', async () => {
  await cancel()
  await hire('Male Doctor', 'man')
  await hire('Lady Doctor', 'woman', { leave: [{ from: WEDNESDAY }] })
  const link = await join('Asha', { practitioner: 'woman', otherDates: [TUESDAY] })
  saved(await staff.post('special-days', { date: TUESDAY, closed: true }))
  const standings = [
    { closed: true, unstaffed: false },
    { closed: false, unstaffed: true },
  ]
  expect((await api().status.query(link)).days).toMatchObject(standings)
  expect((await readWaitlist(deps)).flatMap(({ queue }) => queue)).toMatchObject(standings)
})

test('the desk sees an offer as made only once it has gone', async () => {
  const progress = async () =>
    (await readWaitlist(deps))[0].queue.map(({ offer }) => offer?.progress)
  await join('Asha')
  await join('Bilal', { email: '' })
  await cancel()
  await sweep()
  expect(await progress()).toEqual(['unsent', 'for-the-desk'])
  await clinic.sendMail()
  expect(await progress()).toEqual(['sent', 'for-the-desk'])
  await markSentByHand(deps, (await offers())[1]._id.toHexString(), true)
  expect(await progress()).toEqual(['sent', 'sent'])
})

test('someone who is passed over for having had enough offers is for the desk to call', async () => {
  await join('Asha')
  for (const sent of [['Asha'], ['Asha'], ['Asha'], []]) {
    expect(await countWaitingFor(deps, WEDNESDAY)).toMatchObject({ toCall: 0 })
    saved(await change(taken, { status: 'confirmed' }))
    await sweep()
    await cancel()
    expect(await sweep()).toEqual(sent)
  }
  expect(await readWaitlist(deps)).toMatchObject([{ queue: [{ toCall: 'enough-offers' }] }])
  expect(await countWaitingFor(deps, WEDNESDAY)).toEqual({ waiting: 1, toCall: 1 })
})

test('the desk’s next Sunnah days leave out today and closed days', async () => {
  const [first, second, third] = await readSunnahDates(deps, 0)
  saved(await staff.post('special-days', { date: second, closed: true }))
  setClock(`${first}T09:00+05:30`)
  expect(await readSunnahDates(deps, 0)).toEqual([third, expect.any(String), expect.any(String)])
})

test('an entry is deleted after its last day', async () => {
  await join('Asha', { otherDates: [TUESDAY] })
  wait(2 * DAY)
  await JOBS.applyRetention(deps)
  expect(await all('waitlist')).toHaveLength(1)
  wait(DAY)
  await JOBS.applyRetention(deps)
  expect(await all('waitlist')).toEqual([])
})

test.each([{}, { email: '' }])('a stranger’s contact gets few offers: %j', async (contact) => {
  for (const letter of 'abcdefghijkl')
    await join('Asha', { ...contact, fullName: `Name ${letter}`, date: '2030-02-06' })
  const counts = []
  for (let round = 0; round < 6; round++) {
    counts.push((await sweep()).length)
    wait(round % 2 === 0 ? HOUR : DAY)
  }
  expect(counts).toEqual([3, 0, 3, 0, 2, 0])
})

test('bad input is refused, and one network can join only so often', async () => {
  for (const [more, field] of [
    [{ phone: '0000000000' }, 'phone'],
    [{ email: 'no' }, 'email'],
    [{ service: 'Surgery' }, 'service'],
    [{ service: 'Wet Cupping' }, 'service'],
    [{ date: '2030-01-07' }, 'date'],
    [{ otherDates: ['2031-01-07'] }, 'date'],
    [{ practitioner: 'a'.repeat(24) }, 'practitioner'],
  ])
    expect(await refusal(join('Asha', more))).toMatchObject({ code: 'BAD_REQUEST', field })
  expect(await all('waitlist')).toEqual([])

  const { join: again } = trpcClient(url, newAddress()).waitlist
  const form = { ...person('Asha'), service, date: WEDNESDAY }
  await Promise.all(Array.from({ length: 10 }, () => again.mutate(form)))
  expect(await refusal(again.mutate(form))).toMatchObject({ code: 'TOO_MANY_REQUESTS' })
  expect(await all('waitlist')).toHaveLength(1)
})

test('the desk adds someone for a full day, sees what frees, and books them', async () => {
  expect(await countWaitingFor(deps, TUESDAY)).toBeNull()
  expect(await countWaitingFor(deps, WEDNESDAY)).toEqual({ waiting: 0, toCall: 0 })
  const wish = { ...person('Asha'), service: 'Wet Cupping', date: WEDNESDAY }
  const entry = saved(await staff.post('waitlist', wish))
  expect(entry).not.toHaveProperty('token')
  await cancel()
  expect(await sweep()).toEqual([])
  expect(await readWaitlist(deps)).toMatchObject([
    { queue: [{ fullName: 'Asha', free: [SLOT.time], toCall: 'not-online' }] },
  ])
  await walkIn(await suggestFromEntry(deps, entry.id, WEDNESDAY))
  expect(await readWaitlist(deps)).toEqual([])
  await sweep()
  expect(await all('waitlist', { endedAt: null })).toEqual([])
})

test('a privacy request exports and erases a person’s entries, and leaves a relative’s', async () => {
  await join('Asha')
  await join('Asha', { fullName: 'Her Son' })
  await cancel()
  await sweep()
  const subject = { contact: person('Asha').phone, name: 'Asha' }
  const { body } = await staff.post('appointments/export-person', subject)
  expect(body.waitlist).toMatchObject([{ fullName: 'Asha', dates: [WEDNESDAY] }])
  expect(body.waitlist[0]).not.toHaveProperty('token')
  const erased = await staff.post('appointments/anonymise-person', subject)
  expect(erased.body.removed).toContain('1 wait-list place')
  expect(await all('waitlist')).toMatchObject([{ fullName: 'Her Son' }])
  expect(await offers()).toMatchObject([{ fullName: 'Her Son' }])
})
