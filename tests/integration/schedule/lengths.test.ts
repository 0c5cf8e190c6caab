import ICAL from 'ical.js'
import { describe, expect, test } from 'vitest'
import { HOUR, MINUTE } from '@/domain/clinic-time'
import { bookCheckout } from '@/server/booking/book-checkout'
import { refusal, trpcClient } from '../../support/clients'
import { openClinic, SLOT, TUESDAY, WEDNESDAY } from '../../support/clinic'
import { deskOf } from '../../support/desk'
import { teamOf } from '../../support/team'

const clinic = await openClinic()
const { patient, staff, all, mail } = clinic
const { set, addService, walkIn, tryWalkIn, change, openTimes, saved } = teamOf(clinic)
const desk = await deskOf(clinic)
const { booking, availability } = trpcClient(clinic.url)

const CUPPING = { service: 'Wet Cupping (Hijama)' }
const between = (times, from, until) => times.filter((time) => from <= time && time <= until)

describe('a visit’s length', () => {
  test('takes every start that it overlaps, and must end by closing time', async () => {
    expect(await patient(CUPPING).book()).toMatchObject({ minutes: 75, pricePaise: 200000 })
    expect(between(await openTimes(), '10:00', '13:00')).toEqual(['10:00', '13:00'])
    expect(await openTimes(CUPPING)).toEqual([
      '09:00',
      '13:00',
      '14:00',
      '15:00',
      '16:00',
      '17:00',
      '18:00',
    ])
    expect(await refusal(patient({ time: '12:00', fullName: 'Next' }).press())).toMatchObject({
      reason: 'slot-taken',
    })
    expect((await tryWalkIn({ time: '12:00' })).status).toBe(409)
    expect((await tryWalkIn({ ...CUPPING, time: '19:00' })).status).toBe(400)
  })

  test('is followed by its cleaning, which the patient is not shown', async () => {
    await set({ startEveryMinutes: 15 })
    await addService('Quick Cups', 20, { cleaningMinutes: 15 })
    const { token } = await patient({ service: 'Quick Cups', time: '11:15' }).book()
    expect(between(await openTimes({ service: 'Quick Cups' }), '10:30', '12:00')).toEqual([
      '10:30',
      '12:00',
    ])
    const file = new ICAL.Component(ICAL.parse(await booking.calendarFile.query({ token })))
    expect(new ICAL.Event(file.getFirstSubcomponent('vevent')).duration.toSeconds()).toBe(20 * 60)
    await clinic.sendMail()
    expect(mail.to('patient@example.com')[0].text).toMatch(/Length\W+20 minutes/)
  })

  test('outlasts a change to its service, in the hold and in a move', async () => {
    const id = await addService('Short', 30)
    const form = patient({ service: 'Short' })
    await form.press()
    await walkIn({ time: '12:00' })
    saved(await staff.patch(`services/${id}`, { minutes: 120, _status: 'published' }))
    const { token } = await booking.confirm.mutate(form.pay())
    expect(await openTimes({ token })).toContain('10:00')
    await booking.reschedule.mutate({ token, ...SLOT, time: '10:00' })
    expect(await booking.status.query({ token })).toMatchObject({ state: 'upcoming', minutes: 30 })
  })

  test('does not keep the visit from moving onto its own time', async () => {
    await set({ startEveryMinutes: 30 })
    const { token } = await patient(CUPPING).book()
    expect(between(await openTimes({ token }), '10:30', '11:30')).toEqual(['10:30', '11:30'])
    await booking.reschedule.mutate({ token, ...SLOT, time: '11:30' })
    expect(await all('seats')).toMatchObject([{ time: '11:30', minutes: 75 }])
  })

  test('follows a change of service at the desk if there is room, and the patient is told', async () => {
    const visit = await patient().book()
    const next = await walkIn({ time: '12:00' })
    expect((await change(visit, CUPPING)).status).toBe(409)
    expect(saved(await change(visit, { ...CUPPING, minutes: 60 }))).toMatchObject({ minutes: 60 })
    await change(next, { status: 'cancelled' })
    expect(saved(await change(visit, { minutes: null }))).toMatchObject({ minutes: 75 })
    expect(await openTimes()).not.toContain('12:00')
    await clinic.sendMail()
    const sent = mail.to('patient@example.com')
    expect(sent.map(({ subject }) => subject.split(':')[0])).toEqual(['Confirmed', 'New details'])
    expect(sent[1].text).toMatch(/75 minutes/)
  })

  test('can be shortened in the slot at closing time, which is no closure', async () => {
    await addService('Quick Look', 20)
    const visit = await patient({ time: '20:00' }).book()
    saved(await change(visit, { service: 'Quick Look' }))
    expect(await booking.status.query({ token: visit.token })).toMatchObject({
      state: 'upcoming',
      minutes: 20,
    })
    saved(await staff.post('special-days', { date: WEDNESDAY, closed: true }))
    expect((await booking.status.query({ token: visit.token })).state).toBe('closed')
  })

  test('with more cleaning is not renewed into the next visit', async () => {
    const id = await addService('Quick Look', 60)
    const paying = patient({ service: 'Quick Look' })
    await paying.press()
    await walkIn({ time: '12:00' })
    saved(await staff.patch(`services/${id}`, { cleaningMinutes: 15, _status: 'published' }))
    expect((await refusal(paying.press())).reason).toBe('slot-taken')
  })

  test('stays as it was when the service of a past visit is corrected', async () => {
    const visit = await walkIn()
    await walkIn({ time: '12:00' })
    clinic.setClock(`${WEDNESDAY}T15:00+05:30`)
    expect(saved(await change(visit, CUPPING))).toMatchObject({ minutes: 60 })
  })

  test('decides when the visit is over', async () => {
    const { token } = await patient(CUPPING).book()
    clinic.setClock(`${WEDNESDAY}T12:10+05:30`)
    expect((await booking.status.query({ token })).state).toBe('started')
    clinic.wait(5 * MINUTE)
    expect((await booking.status.query({ token })).state).toBe('past')
  })

  test('keeps one patient out of two overlapping visits', async () => {
    await set({ seatsPerSlot: 2, startEveryMinutes: 30 })
    await patient().book()
    expect(await refusal(patient({ time: '11:30' }).press())).toMatchObject({
      reason: 'slot-taken',
    })
    await patient({ time: '11:30', fullName: 'A Sister' }).book()
  })
})

test('of overlapping visits with different starts, pressed at once, one gets the room', async () => {
  await set({ startEveryMinutes: 15 })
  const starts = ['10:00', '10:15', '10:30', '10:45', '11:00']
  const presses = await Promise.allSettled(
    starts.map((time) => patient({ ...CUPPING, time, fullName: `Patient ${time}` }).press()),
  )
  expect(presses.map(({ reason }) => reason?.data.reason ?? 'held').sort()).toEqual([
    'held',
    ...Array(4).fill('slot-taken'),
  ])
  expect(await all('seats')).toHaveLength(1)
})

test('a hold that expires as it is being settled goes to the payer or a rival, never both', async () => {
  await set({ startEveryMinutes: 15 })
  await patient({ ...CUPPING, time: '10:00' }).press()
  const [checkout] = await all('checkouts')
  const { deps } = clinic
  const beforeExpiry = { ...deps, now: () => new Date(checkout.holdExpiresAt - 1) }

  await deps.db.client.withSession(async (session) => {
    session.startTransaction({ readConcern: 'snapshot' })
    await deps.db.seats.findOne({}, { session })
    clinic.setClock(checkout.holdExpiresAt)
    await patient({ ...CUPPING, time: '10:30', fullName: 'Rival' }).press()
    await expect(
      bookCheckout(beforeExpiry, session, checkout, checkout.details),
    ).rejects.toMatchObject({ codeName: 'WriteConflict' })
  })
  expect(await all('seats')).toMatchObject([{ time: '10:30' }])
})

test('wider spacing of the starts closes no booking, and fewer rooms list the overlaps', async () => {
  await set({ seatsPerSlot: 2, startEveryMinutes: 15 })
  const visits = [await walkIn({ time: '11:15' }), await walkIn({ time: '12:00' })]
  await walkIn({ time: '13:00' })
  await set({ seatsPerSlot: 1, startEveryMinutes: 60 })
  const { closedOn, crowded } = await desk.attention()
  expect(closedOn).toEqual([])
  expect(crowded.map(({ id }) => id)).toEqual(visits.map(({ id }) => id))
  expect((await tryWalkIn({ time: '15:15' })).status).toBe(400)
  expect((await staff.post('globals/schedule', { startEveryMinutes: 20 })).status).toBe(400)
})

test('blocked time is not sold, and a visit under it needs attention', async () => {
  const visit = await walkIn()
  const block = { date: SLOT.date, from: '11:45', until: '13:15' }
  const { id } = saved(await staff.post('time-blocks', block))
  expect(between(await openTimes(), '10:00', '14:00')).toEqual(['10:00', '14:00'])
  expect((await tryWalkIn({ time: '13:00' })).status).toBe(409)
  await walkIn({ time: '12:00', overbook: true })
  expect((await desk.attention()).uncovered).toMatchObject([
    { id: visit.id, reason: 'This time is now blocked' },
  ])
  await staff.delete(`time-blocks/${id}`)
  expect(await openTimes()).toContain('13:00')
  expect((await staff.post('time-blocks', { ...block, until: '11:45' })).status).toBe(400)
})

describe('the notice', () => {
  const MONDAY = '2030-01-07'
  const firstDay = async () => (await availability.window.query()).days[0].date

  test('can allow the same day, some hours ahead', async () => {
    await set({ noticeDays: 0, noticeHours: 2 })
    expect(await firstDay()).toBe(MONDAY)
    expect((await openTimes({ date: MONDAY }))[0]).toBe('13:00')
    expect(await refusal(patient({ date: MONDAY, time: '12:00' }).press())).toMatchObject({
      reason: 'too-soon',
    })
    expect(await patient({ date: MONDAY, time: '13:00' }).book()).toMatchObject({
      status: 'confirmed',
    })
    clinic.wait(9 * HOUR)
    expect(await firstDay()).toBe(TUESDAY)
  })

  test('can be longer, and the refusal says how long', async () => {
    await set({ noticeDays: 3 })
    expect(await firstDay()).toBe('2030-01-10')
    expect((await refusal(patient().press())).message).toBe(
      'Date must be between 3 days ahead and 3 months from now',
    )
  })
})

test('a booking keeps the free-change deadline that it was sold with', async () => {
  const earlier = patient()
  await earlier.press()
  await set({ freeChangeHours: 48 })
  const { token } = await booking.confirm.mutate(earlier.pay())
  const later = await patient({ time: '12:00' }).book()
  clinic.setClock(`${TUESDAY}T12:00+05:30`)
  expect(await booking.status.query({ token })).toMatchObject({
    changeable: true,
    freeChangeHours: 12,
  })
  expect((await refusal(booking.cancel.mutate({ token: later.token }))).message).toContain(
    'until 48 hours before',
  )
})

test('a payment that release 0.1.0 began keeps that release’s deadline', async () => {
  const paying = patient()
  const { token } = await paying.press()
  await clinic.deps.db.checkouts.updateMany({}, { $unset: { freeChangeHours: '' } })
  await set({ freeChangeHours: 48 })
  await booking.confirm.mutate(paying.pay())
  expect((await booking.status.query({ token })).freeChangeHours).toBe(12)
})
