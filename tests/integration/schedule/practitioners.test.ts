import { describe, expect, test } from 'vitest'
import { HOUR } from '@/domain/clinic-time'
import { refusal, trpcClient } from '../../support/clients'
import { openClinic, SLOT, TUESDAY } from '../../support/clinic'
import { deskOf } from '../../support/desk'
import { teamOf } from '../../support/team'

const clinic = await openClinic()
const { patient, staff, all, mail } = clinic
const { set, hire, addService, walkIn, tryWalkIn, change, openTimes, practitionerOf, saved } =
  teamOf(clinic)
const desk = await deskOf(clinic)
const { booking, availability } = trpcClient(clinic.url)

const WOMAN = { practitioner: 'woman' }
const ON_LEAVE = { leave: [{ from: SLOT.date, until: SLOT.date }] }
const reasonOf = async (call) => (await refusal(call)).reason
const messageOf = ({ body }) => body.errors[0].message

async function pair(hers = {}) {
  await set({ seatsPerSlot: 3 })
  return { she: await hire('Lady Doctor', 'woman', hers), he: await hire('Male Doctor', 'man') }
}

describe('asking for a woman', () => {
  test('is sold once, while others can still have the man', async () => {
    const { she, he } = await pair()
    const first = patient({ womanPractitioner: true })
    await first.press()
    expect(await reasonOf(patient({ ...WOMAN, fullName: 'Second' }).press())).toBe('slot-taken')
    expect(await openTimes(WOMAN)).not.toContain(SLOT.time)
    expect(await openTimes({ ...WOMAN, sessionId: first.form.sessionId })).toContain(SLOT.time)
    expect(await practitionerOf(await patient({ fullName: 'Third' }).book())).toBe(he)
    expect(await practitionerOf(await booking.confirm.mutate(first.pay()))).toBe(she)
    expect(await openTimes()).not.toContain(SLOT.time)
  })

  test('offers only her hours, less her break and her leave', async () => {
    const days = ['wednesday']
    await pair({
      hours: [
        { days, opens: '09:00', closes: '12:00' },
        { days, opens: '14:00', closes: '17:00' },
      ],
      leave: [{ from: SLOT.date, fromTime: '14:30', untilTime: '16:00' }],
    })
    expect(await openTimes(WOMAN)).toEqual(['09:00', '10:00', '11:00', '16:00'])
    const [tuesday, wednesday] = (await availability.window.query(WOMAN)).days
    expect(tuesday).toMatchObject({ date: TUESDAY, openSlots: 0, unstaffed: true })
    expect(wednesday.unstaffed).toBeUndefined()
    const { nearest } = await refusal(patient({ ...WOMAN, date: TUESDAY }).press())
    expect(nearest.map(({ date }) => date)).toEqual(Array(4).fill(SLOT.date))
  })

  test('holds through a late payment, which then waits for another time', async () => {
    const { she } = await pair()
    const slow = patient(WOMAN)
    await slow.press()
    clinic.wait(HOUR)
    await patient({ ...WOMAN, fullName: 'Quicker' }).book()
    const { token, status } = await booking.confirm.mutate(slow.pay())
    expect(status).toBe('pending')
    expect(await reasonOf(booking.reschedule.mutate({ token, ...SLOT }))).toBe('nobody-free')
    await booking.reschedule.mutate({ token, ...SLOT, time: '12:00' })
    expect(await practitionerOf({ token })).toBe(she)
  })

  test('holds when she goes on leave during the hold', async () => {
    const { she } = await pair()
    const [asked, easy] = [patient(WOMAN), patient({ time: '15:00', practitioner: she })]
    await asked.press()
    await easy.press()
    await easy.press({ practitioner: null })
    await staff.patch(`practitioners/${she}`, ON_LEAVE)
    expect((await booking.confirm.mutate(asked.pay())).status).toBe('pending')
    expect((await booking.confirm.mutate(easy.pay())).status).toBe('confirmed')
  })

  test('holds through the patient’s move and the desk’s', async () => {
    const { she, he } = await pair()
    const visit = await patient(WOMAN).book()
    const { token } = visit
    await walkIn({ time: '12:00', practitioner: she })
    expect(await openTimes({ token })).not.toContain('12:00')
    expect(await reasonOf(booking.reschedule.mutate({ token, ...SLOT, time: '12:00' }))).toBe(
      'nobody-free',
    )
    expect(messageOf(await change(visit, { time: '12:00' }))).toContain(
      'Lady Doctor has another visit',
    )
    expect(messageOf(await change(visit, { practitioner: he, overbook: true }))).toContain(
      'not whom the patient asked for',
    )
    expect(await booking.status.query({ token })).toMatchObject({
      ...SLOT,
      withWhom: 'A woman practitioner',
    })
    expect(
      saved(await change(visit, { practitioner: he, womanPractitioner: false })),
    ).toMatchObject({ askedFor: null })
  })

  test('at the desk, after booking, hands the visit to her', async () => {
    const { she, he } = await pair()
    const visit = await walkIn()
    expect(visit.practitioner).toBe(he)
    expect(saved(await change(visit, { askedFor: 'woman' }))).toMatchObject({
      practitioner: she,
      womanPractitioner: true,
    })
  })

  test('together with a man is refused, and so is a name that is nobody’s', async () => {
    const { he } = await pair()
    expect(await reasonOf(patient({ practitioner: he, womanPractitioner: true }).press())).toBe(
      'two-preferences',
    )
    expect(await reasonOf(patient({ practitioner: 'f'.repeat(24) }).press())).toBe(
      'unknown-practitioner',
    )
    expect((await tryWalkIn({ practitioner: 'f'.repeat(24) })).status).toBe(400)
  })
})

test('a service goes only to one who offers it', async () => {
  const leeches = await addService('Leeches', 60)
  const { she, he } = await pair({ services: [leeches] })
  expect(await openTimes({ ...WOMAN, service: 'Unani Consultation' })).toEqual([])
  expect(messageOf(await tryWalkIn({ practitioner: she }))).toContain('does not offer')
  expect((await walkIn({ service: 'Leeches' })).practitioner).toBe(she)
  await staff.delete(`practitioners/${he}`)
  expect((await desk.attention()).unstaffedServices.map(({ label }) => label)).toContain(
    'Unani Consultation',
  )
})

test('a patient who moves keeps their practitioner if they can, and else gets another', async () => {
  const { she, he } = await pair()
  await walkIn({ practitioner: he })
  const { token } = await patient().book()
  await booking.reschedule.mutate({ token, ...SLOT, time: '12:00' })
  expect(await practitionerOf({ token })).toBe(she)
  await walkIn({ time: '13:00', practitioner: she })
  await booking.reschedule.mutate({ token, ...SLOT, time: '13:00' })
  expect(await practitionerOf({ token })).toBe(he)
})

test('overbooking overrides a practitioner’s hours, but never gives them two visits at once', async () => {
  const { she } = await pair(ON_LEAVE)
  expect(messageOf(await tryWalkIn({ practitioner: she }))).toContain('not at work')
  await walkIn({ practitioner: she, overbook: true })
  expect((await tryWalkIn({ practitioner: she, overbook: true })).status).toBe(409)
  expect((await desk.attention()).uncovered).toEqual([])
  await staff.patch(`practitioners/${she}`, { retired: true })
  expect((await desk.attention()).uncovered).toMatchObject([{ reason: 'Lady Doctor has retired' }])
})

test.each([
  ['is on leave', ON_LEAVE],
  [
    'no longer works at this time',
    { hours: [{ days: ['wednesday'], opens: '09:00', closes: '11:30' }] },
  ],
  ['has retired', { retired: true }],
])(
  'a visit whose practitioner %s stands, and is listed with those who could take it',
  async (why, edit) => {
    const { she, he } = await pair()
    const visit = await patient({ practitioner: she }).book()
    saved(await staff.patch(`practitioners/${she}`, edit))
    expect(await booking.status.query({ token: visit.token })).toMatchObject({ state: 'upcoming' })
    expect(saved(await change(visit, { notes: 'Called' })).practitioner).toBe(she)
    expect((await desk.attention()).uncovered).toMatchObject([
      { reason: `Lady Doctor ${why}`, candidates: [{ id: he }] },
    ])

    saved(await change(visit, { practitioner: he }))
    expect((await desk.attention()).uncovered).toEqual([])
    await clinic.sendMail()
    expect(mail.to('patient@example.com').at(-1).text).toMatch(/With\W+Male Doctor/)
  },
)

test('a list of services with one that does not exist is refused', async () => {
  const practitioner = { name: 'Lady Doctor', sex: 'woman', services: ['f'.repeat(24)] }
  expect((await staff.post('practitioners', practitioner)).status).toBe(400)
})

test('one who has visits is retired, not deleted', async () => {
  const { she, he } = await pair()
  await change(await walkIn({ practitioner: she }), { status: 'cancelled' })
  expect(messageOf(await staff.delete(`practitioners/${she}`))).toContain('Tick Retired')
  expect((await staff.delete(`practitioners/${he}`)).status).toBe(200)
})

test.each([
  { from: SLOT.date, until: TUESDAY },
  { from: SLOT.date, fromTime: '15:00', untilTime: '14:00' },
])('leave that ends before it begins is refused', async (leave) => {
  const sent = { name: 'Lady Doctor', sex: 'woman', leave: [leave] }
  const answer = await staff.post('practitioners', sent)
  expect(answer.status).toBe(400)
  expect(messageOf(answer)).toContain('Leave 1 (it ends before it begins)')
})

test('the desk cannot give a visit to an id that is nobody’s', async () => {
  expect(messageOf(await tryWalkIn({ practitioner: 'a'.repeat(24) }))).toBe(
    'Please choose a practitioner from the list',
  )
})

test('visits from before the first practitioner block their time, and are assigned in one step', async () => {
  await set({ seatsPerSlot: 3 })
  const [anyone, asked] = [await walkIn(), await walkIn({ time: '13:00', womanPractitioner: true })]
  // As release 0.1.0 stored them.
  const unset = { $unset: { minutes: '', cleaningMinutes: '', practitioner: '', askedFor: '' } }
  for (const name of ['appointments', 'seats']) await clinic.deps.db[name].updateMany({}, unset)

  const she = await hire('Lady Doctor', 'woman')
  expect((await openTimes()).slice(0, 5)).toEqual(['09:00', '10:00', '12:00', '14:00', '15:00'])
  const he = await hire('Male Doctor', 'man')
  expect(await openTimes()).toContain('13:00')
  expect(await openTimes(WOMAN)).not.toContain('13:00')

  const { unassigned } = await desk.attention()
  const visits = unassigned.map(({ id, suggested }) => ({ id, practitioner: suggested }))
  expect(visits).toEqual([
    { id: anyone.id, practitioner: he },
    { id: asked.id, practitioner: she },
  ])
  expect((await staff.post('appointments/assign', { visits })).body).toEqual({
    assigned: 2,
    skipped: 0,
  })
  expect((await staff.post('appointments/assign', { visits })).body).toEqual({
    assigned: 0,
    skipped: 2,
  })
  expect((await all('seats')).map(({ practitioner }) => String(practitioner))).toEqual([he, she])
  expect((await desk.attention()).unassigned).toEqual([])
})

test('correcting a past visit from before the first practitioner names nobody for it', async () => {
  const [corrected, missed] = [await walkIn(), await walkIn({ time: '13:00' })]
  await change(missed, { status: 'no-show' })
  clinic.setClock(`${SLOT.date}T15:00+05:30`)
  const she = await hire('Lady Doctor', 'woman')
  for (const [visit, data] of [
    [corrected, { service: 'Wet Cupping (Hijama)' }],
    [missed, { status: 'completed' }],
  ])
    expect(saved(await change(visit, data)).practitioner).toBeFalsy()
  expect(saved(await change(missed, { practitioner: she })).practitioner).toBe(she)
})

test('a wish from before the first practitioner is neither sold nor shown as a promise', async () => {
  const { token } = await patient({ womanPractitioner: true }).book()
  const paying = patient({ time: '14:00' })
  await paying.press()
  await hire('Male Doctor', 'man')
  expect((await booking.status.query({ token })).withWhom).toBeNull()
  expect(await reasonOf(paying.press(WOMAN))).toBe('slot-taken')
  await paying.press({ practitioner: undefined })
})

test('the last practitioner cannot be booked by name once retired', async () => {
  const she = await hire('Lady Doctor', 'woman', { retired: true })
  expect(await openTimes({ practitioner: she })).toEqual([])
  expect(await reasonOf(patient({ practitioner: she }).press())).toBe('slot-taken')
  expect(await openTimes()).toContain(SLOT.time)
})

test('a visit for a woman needs attention once its practitioner is corrected to a man', async () => {
  const { she: mistaken } = await pair()
  await walkIn({ askedFor: 'woman' })
  const she = await hire('Second Lady', 'woman')
  saved(await staff.patch(`practitioners/${mistaken}`, { sex: 'man' }))
  expect((await desk.attention()).uncovered).toMatchObject([
    { reason: 'Lady Doctor is not whom the patient asked for', candidates: [{ id: she }] },
  ])
})

test('the desk’s form shows as free the time that a change of practitioner or preference can keep', async () => {
  const { she, he } = await pair()
  const visit = await walkIn({ askedFor: she })
  for (const [form, open] of [
    [{ practitioner: he, askedFor: she }, true],
    [{ practitioner: he, askedFor: 'woman' }, true],
    [{ practitioner: he, askedFor: 'woman' }, false],
  ]) {
    const question = new URLSearchParams({ ...form, date: SLOT.date, appointment: visit.id })
    const { slots } = (await staff.get(`appointments/free-times?${question}`)).body
    expect(slots).toContainEqual({ time: SLOT.time, open })
    expect((await change(visit, form)).status).toBe(open ? 200 : 400)
  }
})

test('the export names the practitioner and the length, once there are practitioners', async () => {
  const exported = async () => String(await staff.download('appointments/export'))
  await walkIn()
  expect(await exported()).not.toContain('Practitioner')
  await hire('Lady Doctor', 'woman')
  await walkIn({ time: '13:00', minutes: 45 })
  expect(await exported()).toMatch(/"Practitioner","Minutes"\r\n.*"Lady Doctor",45\r\n/s)
})
