import { expect, test } from 'vitest'
import { DAY, MINUTE } from '@/domain/clinic-time'
import { readDeskDays } from '@/server/desk/diary/read-desk-days'
import { suggestNextVisit } from '@/server/desk/suggest-next-visit'
import { JOBS } from '@/server/sweep/sweep'
import { refusal, signIn, trpcClient } from '../../support/clients'
import { openClinic } from '../../support/clinic'
import { coursesOf } from '../../support/courses'
import { teamOf } from '../../support/team'

const clinic = await openClinic()
const { staff, deps, url, all, wait, setClock } = clinic
const { saved, walkIn, change } = teamOf(clinic)

const ASHA = { fullName: 'Asha Rao', email: 'asha@example.com' }
const REVIEWS = 'https://maps.app.goo.gl/abc123'
const turn = async (settings) => saved(await staff.post('globals/clinic', settings))
const comeAgain = ({ id }, data, as = staff) => as.post('appointments/come-again', { id, ...data })

async function mark(visit, status) {
  const marked = saved(await change(visit, { status }))
  wait(2 * MINUTE)
  return marked
}
/** A visit at 11:00 on that day, marked completed at noon and not undone. */
async function complete(date, more = {}) {
  setClock(`${date}T08:00+05:30`)
  const visit = await walkIn({ ...ASHA, service: 'Wet Cupping (Hijama)', date, ...more })
  setClock(`${date}T12:00+05:30`)
  return mark(visit, 'completed')
}
const queued = () => all('outbox', { kind: { $in: ['aftercare', 'come-again', 'review'] } })
/** Runs the sweep on two instances at once, and gives the kinds that it queued. */
async function sweep() {
  const earlier = (await queued()).length
  await Promise.all([JOBS.followUpVisits(deps), JOBS.followUpVisits({ ...deps })])
  return (await queued()).slice(earlier).map(({ kind }) => kind)
}
async function mailed(subject) {
  await clinic.sendMail()
  return clinic.mail.received.filter((mail) => subject.test(mail.subject))
}

test('a completed visit gets one link to its aftercare, in words that name no treatment', async () => {
  const visit = await complete('2030-01-09')
  expect(await sweep()).toEqual(['aftercare'])
  const [{ text }] = await mailed(/After your visit/)
  expect(text.split(`${url}/booking`)[0]).not.toMatch(/cupping|hijama/i)
  const [, token] = /booking\/aftercare#(\S+)/.exec(text)
  const { view } = trpcClient(url).aftercare
  const [{ aftercare }] = await all('services', { key: 'wet-cupping' })
  const care = await view.query({ token })
  expect(care.service).toBe('Wet Cupping (Hijama)')
  expect(aftercare).toContain(care.lines[0])
  expect(await refusal(view.query({ token: 'other' }))).toMatchObject({ reason: 'no-aftercare' })

  await mark(visit, 'confirmed')
  await mark(visit, 'completed')
  wait(DAY)
  expect(await sweep()).toEqual([])
})

test('a wrong press of Completed can be undone, and does not cost the real visit its aftercare', async () => {
  const visit = await walkIn({ ...ASHA, service: 'Wet Cupping (Hijama)', date: '2030-01-16' })
  setClock('2030-01-09T12:00+05:30')
  saved(await change(visit, { status: 'completed' }))
  wait(MINUTE)
  expect(await sweep()).toEqual([])
  await mark(visit, 'confirmed')
  expect(await sweep()).toEqual([])

  await mark(visit, 'completed')
  expect(await sweep()).toEqual(['aftercare'])
  const [{ text }] = await mailed(/After your visit/)
  expect(text).toContain('coming on Wednesday, 9 January')
  await mark(visit, 'confirmed')
  setClock('2030-01-16T12:00+05:30')
  await mark(visit, 'completed')
  expect(await sweep()).toEqual(['aftercare'])
})

test('aftercare goes again to a corrected address, and not after any other edit', async () => {
  const visit = await complete('2030-01-09')
  await sweep()
  await clinic.sendMail()
  for (const edit of [{ notes: 'Edited' }, { email: 'right@example.com' }]) {
    saved(await change(visit, edit))
    wait(2 * MINUTE)
    await sweep()
  }
  expect((await queued()).map(({ to }) => to)).toEqual([ASHA.email, 'right@example.com'])
})

test('visits that an earlier release completed get nothing, even once they are edited', async () => {
  await turn({ reviewsUrl: REVIEWS, asksForReview: true })
  const visit = await complete('2030-01-09')
  await deps.db.appointments.updateMany({}, { $unset: { aftercareAt: 1 } })
  saved(await change(visit, { notes: 'Edited' }))
  for (const time of [2 * MINUTE, DAY]) {
    wait(time)
    expect(await sweep()).toEqual([])
  }
})

test('a course’s aftercare goes after its first visit only', async () => {
  const { sell, bookSeries } = coursesOf(clinic)
  const course = await sell()
  saved(await staff.patch(`services/${course.sale.service}`, { aftercare: 'Keep warm.' }))
  const kinds = []
  for (const visit of await bookSeries(course, 3)) {
    setClock(`${visit.date}T12:00+05:30`)
    await mark(visit, 'completed')
    kinds.push(await sweep())
  }
  expect(kinds).toEqual([['aftercare'], [], []])
})

test('a price-chart row has its therapy’s aftercare, which goes by hand with no address', async () => {
  await complete('2030-01-09', { service: 'Wet Cupping', email: null })
  await sweep()
  expect(await queued()).toMatchObject([{ kind: 'aftercare', channel: 'desk' }])
})

test('none goes for a service without it, an old visit, a slip that is undone, or when it is off', async () => {
  await complete('2030-01-08', { service: 'Unani Consultation' })
  expect(await sweep()).toEqual([])
  await complete('2030-01-09')
  wait(3 * DAY)
  expect(await sweep()).toEqual([])

  const slip = await complete('2030-01-14')
  expect(await sweep()).toEqual(['aftercare'])
  saved(await change(slip, { status: 'no-show' }))
  expect(await mailed(/After your visit/)).toEqual([])

  await turn({ sendsAftercare: false })
  await complete('2030-01-15')
  expect(await sweep()).toEqual([])
  await turn({ sendsAftercare: true })
  expect(await sweep()).toEqual([])
})

test('aftercare for a visit that is marked at night waits for the morning', async () => {
  await complete('2030-01-09')
  setClock('2030-01-09T23:00+05:30')
  expect(await sweep()).toEqual([])
  setClock('2030-01-10T08:00+05:30')
  expect(await sweep()).toEqual(['aftercare'])
})

test('one reminder to come again goes on the day, with nothing of the note', async () => {
  const visit = await complete('2030-01-09')
  const note = { patient: visit.patient.id ?? visit.patient, appointment: visit.id }
  saved(await staff.post('visit-notes', { ...note, advice: 'For the eczema' }))
  await comeAgain(visit, { weeks: 4, agreed: true })
  saved(await change(visit, { notes: 'Edited', comeAgainWeeks: 1 }))
  setClock('2030-02-06T09:59+05:30')
  expect(await sweep()).toEqual([])
  setClock('2030-02-06T10:00+05:30')
  expect(await sweep()).toEqual(['come-again'])
  expect(JSON.stringify(await queued())).not.toMatch(/eczema|Edited|cupping/i)
  expect(await mailed(/Your next visit/)).toHaveLength(1)

  expect((await comeAgain(visit, { weeks: 5 })).body).toMatchObject({ reminded: true })
  wait(7 * DAY)
  expect(await sweep()).toEqual([])
})

test.each([
  ['did not agree', (visit) => comeAgain(visit, { agreed: false }), []],
  ['has booked', () => walkIn({ ...ASHA, date: '2030-02-13' }), []],
  ['is at a clinic that turned it off', () => turn({ sendsComeAgain: false }), []],
  ['was erased', () => staff.post('appointments/anonymise-person', { contact: ASHA.email }), []],
  [
    'booked and cancelled',
    async () => change(await walkIn({ ...ASHA, date: '2030-02-13' }), { status: 'cancelled' }),
    ['come-again'],
  ],
])('the reminder for a patient who %s', async (_case, act, expected) => {
  const visit = await complete('2030-01-09')
  expect((await comeAgain(visit, { weeks: 4, agreed: true })).status).toBe(200)
  await act(visit)
  setClock('2030-02-06T10:00+05:30')
  expect(await sweep()).toEqual(expected)
})

test('no reminder goes once a merged double turns out to have booked', async () => {
  const visit = await complete('2030-01-09')
  await comeAgain(visit, { weeks: 4, agreed: true })
  const next = await walkIn({ fullName: 'A. Rao', phone: '9900112299', date: '2030-02-13' })
  const [keep, double] = [next, visit].map(({ patient }) => patient.id ?? patient)
  expect((await staff.post('patients/merge', { keep, double })).status).toBe(200)
  setClock('2030-02-06T10:00+05:30')
  expect(await sweep()).toEqual([])
})

test('the diary shows when to come again, and the next visit is suggested for then', async () => {
  const visit = await complete('2030-01-09')
  await comeAgain(visit, { weeks: 4 })
  const { days } = await readDeskDays(deps, visit.date, visit.date)
  expect(days[0].visits).toMatchObject([{ comeAgainWeeks: 4 }])
  expect(await suggestNextVisit(deps, visit.id)).toMatchObject({ date: '2030-02-06' })
  setClock('2030-02-14T10:00+05:30')
  expect(await suggestNextVisit(deps, visit.id)).toMatchObject({ date: '2030-02-20' })
})

test('only a clinician sets the weeks, and reception records the agreement', async () => {
  const account = { email: 'come-again@example.com', password: 'a-long-password' }
  saved(await staff.post('users', { ...account, name: 'Desk', role: 'reception' }))
  const reception = await signIn(url, account)
  const visit = await complete('2030-01-09')
  expect((await comeAgain(visit, { weeks: 2 }, reception)).status).toBe(403)
  for (const weeks of [0, 53, 1.5, 'for the eczema'])
    expect((await comeAgain(visit, { weeks })).status).toBe(400)
  await comeAgain(visit, { weeks: 2 })
  expect((await comeAgain(visit, { agreed: true }, reception)).body).toEqual({
    ...{ weeks: 2, agreed: true, reminded: false },
  })
})

test('a review is asked for only once it is turned on, the next day, and once a year', async () => {
  const askedAfter = async (date, more = {}) => {
    await complete(date, { service: 'Unani Consultation', ...more })
    expect(await sweep()).toEqual([])
    wait(DAY)
    return sweep()
  }
  await turn({ reviewsUrl: REVIEWS })
  expect(await askedAfter('2030-01-09')).toEqual([])
  await turn({ asksForReview: true })
  expect(await askedAfter('2030-01-16')).toEqual(['review'])
  expect((await mailed(/How was your visit/))[0].text).toContain(REVIEWS)
  expect(await askedAfter('2030-01-23', { fullName: 'Her Son', email: null })).toEqual([])
  expect(await askedAfter('2031-01-15')).toEqual([])
  expect(await askedAfter('2031-01-22')).toEqual(['review'])
})
