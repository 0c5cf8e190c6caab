import { describe, expect, test } from 'vitest'
import { DAY, HOUR, MINUTE } from '@/domain/clinic-time'
import { followWhatsAppSettings } from '@/server/messages/consent'
import { readConsents } from '@/server/patients/whatsapp-consent'
import { JOBS } from '@/server/sweep/sweep'
import { openClinic, SUNDAY, SLOT } from '../../support/clinic'
import { deskOf } from '../../support/desk'
import { useWhatsApp } from '../../support/whatsapp'

const clinic = await openClinic()
const { patient, staff, deps, all } = clinic
const whatsApp = await useWhatsApp(clinic)
const desk = await deskOf(clinic)

const PHONE = '+919876543210'
const NO_EMAIL = { email: undefined, noEmail: true }
const book = (details = {}) => patient({ ...NO_EMAIL, whatsapp: true, ...details }).book()
const change = ({ _id }, data) => staff.patch(`appointments/${_id}`, data)
const messagesOf = async ({ _id }) => (await staff.get(`outbox/of-visit?id=${_id}`)).body.messages
const bookAtDesk = async (details) => {
  const visit = { ...SLOT, fullName: 'Desk Patient', phone: PHONE, service: 'Unani Consultation' }
  return (await staff.post('appointments', { ...visit, whatsapp: true, ...details })).body.doc
}
const setConsent = (id, agreed) => staff.post('patients/whatsapp', { id, agreed })

describe('with consent', () => {
  test('a visit’s news goes by both channels, in order, and names no treatment', async () => {
    const visit = await book({ email: 'asha@example.com', notes: 'Back pain' })
    await change(visit, { time: '15:00' })
    clinic.wait(DAY + HOUR)
    await whatsApp.send()
    await change(visit, { status: 'cancelled', feeChoice: 'refund' })
    await clinic.sweep()
    await whatsApp.send()

    expect(whatsApp.templates()).toEqual([
      ...['visit_confirmed', 'visit_moved', 'visit_reminder', 'visit_cancelled', 'fee_refunded'],
    ])
    expect(await all('outbox', { to: 'asha@example.com', status: 'sent' })).toHaveLength(5)
    expect(whatsApp.sent()[2]).toMatchObject({
      text: expect.stringMatching(
        /^Hello Test Patient, .*Wednesday, 9 January at 03:00 PM[^]*Stop/,
      ),
      buttons: [
        { text: 'I am coming' },
        { text: 'Move or cancel', url: `${clinic.url}/booking/manage#${visit.token}` },
      ],
    })
    expect(JSON.stringify(whatsApp.sent())).not.toMatch(/Consultation|Back pain/)
    expect(JSON.stringify(await all('outbox'))).not.toContain(visit.token)
  })

  test('a patient with no address is not left to the desk, even for a closure', async () => {
    const visit = await book()
    await change(visit, { time: '15:00' })
    await change(visit, { reconfirmedAt: 'now' })
    expect(await desk.toCall()).toEqual([])
    await whatsApp.send()
    await staff.post('special-days', { date: SLOT.date, closed: true })
    clinic.wait(DAY + HOUR)
    await whatsApp.send()
    const { body } = await staff.post('appointments/cancel-closed', { ids: [visit._id] })
    expect(body.cancelled).toBe(1)
    await whatsApp.send()
    expect(whatsApp.templates().slice(2)).toEqual(['clinic_closed', 'visit_cancelled'])
    expect([await desk.toCall(), await desk.toSend()]).toEqual([[], []])
  })

  test('the desk takes it with a booking, and the request for the fee goes', async () => {
    const { id, byWhatsApp } = await bookAtDesk({ askForFee: 'no-deadline' })
    expect(byWhatsApp).toBe(true)
    await whatsApp.send()
    await change({ _id: id }, { withdrawFeeRequest: true })
    await whatsApp.send()
    expect(whatsApp.templates()).toEqual(['fee_request', 'fee_request_withdrawn'])
    expect(await all('whatsapp-consents')).toMatchObject([{ staff: expect.anything() }])
    expect(await desk.toCall()).toEqual([])
  })

  test('a course’s visits go in one message', async () => {
    const { doc } = (await staff.post('patients', { fullName: 'On Course', phone: PHONE })).body
    await setConsent(doc.id, true)
    const course = { patient: doc.id, service: 'Cupping Therapy', visits: 3, pricePaise: 300_000 }
    const { id } = (await staff.post('courses', course)).body.doc
    const slots = [SLOT, { ...SLOT, date: '2030-01-16' }]
    expect((await staff.post('courses/book', { id, slots })).body.byWhatsApp).toBe(true)
    await whatsApp.send()
    expect(whatsApp.sent()).toMatchObject([
      { text: expect.stringMatching(/9 January at 11:00 AM; Wednesday, 16 January at 11:00 AM/) },
    ])
    expect(whatsApp.sent()[0].text).not.toContain('Cupping')
  })

  test('a payment that finds no seat is told so, and then refunded', async () => {
    const late = patient({ ...NO_EMAIL, whatsapp: true })
    await late.press()
    clinic.wait(HOUR)
    await patient({ fullName: 'Took It', phone: '9123456780' }).book()
    await late.api.booking.confirm.mutate(late.pay())
    await whatsApp.send()
    await late.api.booking.cancel.mutate({ token: late.order.token })
    await clinic.sweep()
    await whatsApp.send()
    expect(whatsApp.sent().map(({ text }) => text)).toEqual(
      [/do not pay again/, /cancelled. Your ₹299 is being/, /have refunded ₹299/].map((words) =>
        expect.stringMatching(words),
      ),
    )
  })

  test('a wait-list offer and aftercare go', async () => {
    const block = await staff.post('time-blocks', { date: SUNDAY, from: '00:00', until: '23:45' })
    const { service, api } = { ...patient().form, ...patient() }
    const joiner = { fullName: 'Waiting Patient', phone: '9123456780', service, date: SUNDAY }
    await api.waitlist.join.mutate({ ...joiner, whatsapp: true })
    await staff.delete(`time-blocks/${block.body.doc.id}`)
    await JOBS.offerFreeTimes(deps)
    await whatsApp.send()
    expect(whatsApp.templates()).toEqual(['waitlist_offer'])

    const cared = await deps.db.services.findOne({ slug: /cupping|hijama/, _status: 'published' })
    const { body } = await staff.post('appointments', {
      ...{ ...SLOT, fullName: 'Cupped', phone: PHONE, service: cared.label, whatsapp: true },
    })
    clinic.setClock(`${SLOT.date}T13:00+05:30`)
    await change({ _id: body.doc.id }, { status: 'completed' })
    clinic.wait(5 * MINUTE)
    await JOBS.followUpVisits(deps)
    await whatsApp.send()
    expect(whatsApp.templates()).toEqual(['waitlist_offer', 'visit_aftercare'])
  })
})

describe('consent', () => {
  test('is kept with its words and time once the booking is made, for that name alone', async () => {
    await patient({ whatsapp: true, fullName: 'Never Paid', time: '09:00' }).press()
    await book()
    await book({ fullName: 'Her Son', time: '12:00', whatsapp: false })
    await whatsApp.send()
    expect(await all('whatsapp-consents')).toMatchObject([
      {
        fullName: 'Test Patient',
        agreedAt: expect.any(Date),
        wording: expect.stringMatching(/Stop/),
      },
    ])
    expect(whatsApp.sent()).toHaveLength(1)
  })

  test('is not kept by a clinic that has no WhatsApp', async () => {
    deps.settings.WHATSAPP_TOKEN = undefined
    const visit = await book()
    expect((await setConsent(visit.patient, true)).status).toBe(400)
    expect([await all('whatsapp-consents'), await whatsApp.rows()]).toEqual([[], []])
  })

  test('that the desk withdraws stops a message that is waiting, and the desk is to call', async () => {
    const visit = await book({ whatsapp: false })
    await setConsent(visit.patient, true)
    await change(visit, { time: '15:00' })
    await setConsent(visit.patient, false)
    await whatsApp.send()
    expect(whatsApp.sent()).toEqual([])
    expect(await desk.toSend()).toMatchObject([{ kind: 'moved', link: null }])
    expect(await all('appointments')).toMatchObject([{ byWhatsApp: false }])
    expect(await all('audit-log', { action: /consent/ })).toHaveLength(2)
  })

  test('that the desk withdraws makes their reminder a call, but not a relative’s', async () => {
    const visit = await book()
    await book({ fullName: 'A Relative', time: '15:00', whatsapp: false })
    await whatsApp.send()
    await setConsent(visit.patient, false)
    clinic.wait(DAY + HOUR)
    await whatsApp.send()
    expect(await desk.toSend()).toMatchObject([
      { kind: 'reminder', link: null, callFirst: true },
      { kind: 'reminder', link: expect.stringContaining('wa.me'), callFirst: false },
    ])
    await setConsent(visit.patient, true)
    expect((await desk.toSend())[0].link).toContain('wa.me')
  })

  test('that the desk withdrew stays withdrawn when that record is merged away', async () => {
    const double = await book()
    const kept = (await staff.post('patients', { fullName: 'Other Spelling', phone: PHONE })).body
    await whatsApp.send()
    await setConsent(double.patient, false)
    await staff.post('patients/merge', { keep: kept.doc.id, double: double.patient })
    clinic.wait(DAY + HOUR)
    await whatsApp.send()
    expect(await desk.toSend()).toMatchObject([{ kind: 'reminder', link: null }])
  })

  test('follows a corrected spelling and a merge, but not a corrected phone', async () => {
    const visit = await book({ fullName: 'Aisha Khan' })
    expect((await change(visit, { fullName: 'Ayesha Khan' })).body.doc.byWhatsApp).toBe(true)
    const other = await book({ fullName: 'Mrs Khan', time: '12:00', whatsapp: false })
    await staff.post('patients/merge', { keep: other.patient, double: visit.patient })
    expect(await all('appointments', { byWhatsApp: true })).toHaveLength(2)

    const { doc } = (await change(visit, { phone: '9123456780' })).body
    await whatsApp.send()
    expect([doc.byWhatsApp, doc.needsNewLink, whatsApp.sent()]).toEqual([false, true, []])
  })

  test('can be seen and withdrawn after the patient’s record has a new phone', async () => {
    const visit = await book()
    await whatsApp.send()
    await staff.patch(`patients/${visit.patient}`, { phone: '9123456780' })
    expect((await readConsents(deps, visit.patient)).consents).toMatchObject([{ phone: PHONE }])
    await setConsent(visit.patient, false)
    expect((await change(visit, { phone: '9123456780' })).body.doc.byWhatsApp).toBe(false)
    expect(await all('whatsapp-consents')).toEqual([])
    expect(await messagesOf(visit)).toMatchObject([{ problem: 'It was for an earlier number.' }])
  })

  test('shows on a visit only while the clinic has WhatsApp', async () => {
    await book()
    const shown = async () => {
      await followWhatsAppSettings(deps)
      return (await all('appointments')).map(({ byWhatsApp }) => !!byWhatsApp)
    }
    deps.settings.WHATSAPP_TOKEN = undefined
    await book({ time: '15:00' })
    expect(await shown()).toEqual([false, false])
    Object.assign(deps.settings, whatsApp.settings)
    expect(await shown()).toEqual([true, true])
  })

  test('on a family’s phone is erased for one person, with a deleted visit’s messages', async () => {
    const [gone, kept] = [await book(), await book({ time: '15:00' })]
    await book({ fullName: 'Her Son', time: '12:00' })
    await staff.delete(`appointments/${gone._id}?feeChoice=keep`)
    await change(kept, { status: 'cancelled', feeChoice: 'keep' })
    await whatsApp.send()
    await staff.post('appointments/anonymise-person', { patient: kept.patient })
    for (const rows of [await whatsApp.rows(), await all('whatsapp-consents')])
      expect(rows).toMatchObject([{ fullName: 'Her Son' }])
  })

  test('is exported and erased, with the number and its replies', async () => {
    const visit = await book()
    await change(visit, { status: 'cancelled', feeChoice: 'keep' })
    await whatsApp.send()
    await whatsApp.reply(PHONE, 'Sorry, I am unwell')
    const subject = { patient: visit.patient }
    expect((await staff.post('appointments/export-person', subject)).body).toMatchObject({
      whatsAppConsents: [{ wording: expect.any(String) }],
      messages: [{ message: 'Sorry, I am unwell' }],
    })
    expect((await staff.post('appointments/anonymise-person', subject)).status).toBe(200)
    for (const { collectionName } of await deps.db.mongo.collections())
      expect(JSON.stringify(await all(collectionName)), collectionName).not.toContain('9876543210')
  })

  test('is deleted once nobody has that phone and name', async () => {
    const gone = await book({ fullName: 'Deleted Later', time: '12:00' })
    await book()
    await staff.delete(`appointments/${gone._id}?feeChoice=keep`)
    clinic.wait(31 * DAY)
    await JOBS.applyRetention(deps)
    expect(await all('whatsapp-consents')).toMatchObject([{ fullName: 'Test Patient' }])
  })
})

test('a stranger’s number gets few messages, none of the booker’s words, and none after Stop', async () => {
  const booker = patient({ ...NO_EMAIL, whatsapp: true, fullName: 'Pay at evil.example now' })
  const { token } = await booker.book()
  for (const time of ['12:00', '13:00', '14:00', '15:00', '16:00', '12:00', '13:00', '14:00']) {
    await booker.api.booking.reschedule.mutate({ token, date: SLOT.date, time })
    await whatsApp.send()
    await whatsApp.reply(PHONE, 'Who is this?')
  }
  expect(whatsApp.sent()).toHaveLength(6)
  expect(JSON.stringify(whatsApp.sent())).not.toContain('evil')
  expect(await desk.toSend()).toMatchObject([{ when: expect.stringContaining('02:00 PM') }])

  await whatsApp.reply(PHONE, 'STOP')
  clinic.wait(DAY + HOUR)
  await book({ fullName: 'Another Name', date: SUNDAY })
  await whatsApp.send()
  expect(whatsApp.sent()).toHaveLength(6)
})

test('staff see that a message past the number’s share went by mail alone', async () => {
  const visit = await book({ email: 'asha@example.com' })
  for (const hour of [12, 13, 14, 15, 16, 17]) await change(visit, { time: `${hour}:00` })
  expect((await messagesOf(visit)).slice(-2)).toMatchObject([
    { channel: 'E-mail' },
    { channel: 'WhatsApp', status: 'failed', problem: expect.stringContaining('its share') },
  ])
})

test.each([
  ['with', 'asha@example.com'],
  ['without', undefined],
])('the desk learns which resend was past the limit, %s an address', async (_, email) => {
  const { _id: id } = await book({ email })
  const answers = []
  for (let press = 0; press < 6; press++) {
    await staff.post('appointments/resend', { id })
    answers.push((await staff.get(`outbox/of-visit?id=${id}`)).body.overLimit)
  }
  expect(answers).toEqual([false, false, false, false, false, true])

  clinic.wait(DAY + MINUTE)
  await staff.post('appointments/resend', { id })
  expect((await staff.get(`outbox/of-visit?id=${id}`)).body.overLimit).toBe(false)
})

describe('when Meta has trouble', () => {
  const held = async () => (await desk.attention()).whatsApp

  test.each([
    ['a bad token', () => (deps.settings.WHATSAPP_TOKEN = 'expired'), /access token/],
    ['a wrong number id', () => (deps.settings.WHATSAPP_PHONE_ID = '7'), /may not use/],
    ['a missing template', () => (whatsApp.books.templates.length = 0), /named visit_confirmed/],
    ['a bill unpaid', () => whatsApp.messageFaults.push({ code: 131042, later: true }), /charge/],
  ])('%s needs attention, and all goes in order once mended', async (_, fault, words) => {
    fault()
    const visit = await book()
    await whatsApp.send()
    await change(visit, { time: '15:00' })
    await whatsApp.send()
    expect(await held()).toEqual([expect.stringMatching(words)])

    whatsApp.reset()
    Object.assign(deps.settings, whatsApp.settings)
    clinic.wait(5 * MINUTE)
    await whatsApp.send()
    expect(whatsApp.templates()).toEqual(['visit_confirmed', 'visit_moved'])
    expect([await held(), await desk.toSend()]).toEqual([[], []])
  })

  test.each([true, false])('after an hour the desk has it too (ticked: %s)', async (ticked) => {
    whatsApp.messageFaults.push({ code: 190 })
    await book()
    await whatsApp.send()
    clinic.wait(HOUR + MINUTE)
    await whatsApp.send()
    const [{ id, why }] = await desk.toSend()
    expect(why).toMatch(/access token/)
    await staff.post('outbox/by-hand', { id, sent: ticked })

    whatsApp.reset()
    clinic.wait(5 * MINUTE)
    await whatsApp.send()
    expect(whatsApp.sent()).toHaveLength(ticked ? 0 : 1)
    expect(await desk.toSend()).toMatchObject(ticked ? [{ sent: true }] : [])
  })

  test.each([
    ['a rate limit', () => whatsApp.messageFaults.push({ code: 130429 })],
    ['a bad gateway', () => whatsApp.faults.push({ kind: 'html-502' })],
  ])('%s is waited out, quietly', async (_, fault) => {
    fault()
    await book()
    await whatsApp.send()
    expect([await whatsApp.rows(), await held()]).toMatchObject([[{ tries: 1 }], []])
    whatsApp.reset()
    clinic.wait(MINUTE)
    await whatsApp.send()
    expect(await whatsApp.rows()).toMatchObject([{ status: 'delivered', tries: 2 }])
  })

  test('a lost answer is not sent again, and its webhook settles it', async () => {
    whatsApp.faults.push({ kind: 'lose-answer' })
    await book()
    await clinic.sendMail()
    whatsApp.faults.length = 0
    clinic.wait(20 * MINUTE)
    await clinic.sendMail()
    expect(await whatsApp.rows()).toMatchObject([{ status: 'unconfirmed' }])
    expect(await desk.toSend()).toMatchObject([{ why: expect.stringMatching(/did not say/) }])

    await whatsApp.deliver()
    expect(await whatsApp.rows()).toMatchObject([{ status: 'delivered' }])
    expect([whatsApp.sent().length, await desk.toSend()]).toEqual([1, []])
  })

  test('two instances send a message once', async () => {
    await book()
    await Promise.all([1, 2, 3].map(() => JOBS.sendWaitingWhatsApp(deps)))
    expect(whatsApp.sent()).toHaveLength(1)
  })

  test.each([{ code: 131026 }, { code: 131026, later: true }, {}])(
    'an undeliverable message (%j) falls to the desk, unless it was mailed',
    async (fault) => {
      whatsApp.messageFaults.push(fault)
      const { token } = await book()
      await book({ fullName: 'Has Mail', email: 'mail@example.com', time: '12:00' })
      await whatsApp.send()
      clinic.wait(5 * HOUR)
      await whatsApp.send()
      const rows = await desk.toSend()
      expect(rows).toMatchObject([{ fullName: 'Test Patient', why: expect.any(String) }])
      expect(rows[0].link).toContain(token)
      expect(await desk.toCall()).toMatchObject([{ fullName: 'Has Mail' }])
      expect(await desk.attention()).toMatchObject({ mail: [], whatsApp: [] })
    },
  )

  test('the desk is not asked to send what a later message has said', async () => {
    whatsApp.messageFaults.push({ code: 131026 })
    await book()
    await whatsApp.send()
    expect(await desk.toSend()).toMatchObject([{ kind: 'confirmed' }])
    whatsApp.reset()
    clinic.wait(DAY + HOUR)
    await whatsApp.send()
    expect([whatsApp.templates(), await desk.toSend()]).toEqual([['visit_reminder'], []])
  })

  test('a confirmation that waited does not ask for a fee that has been paid', async () => {
    whatsApp.messageFaults.push({ code: 190 })
    const { id } = await bookAtDesk({ askForFee: 'no-deadline' })
    await whatsApp.send()
    await staff.post('payments', { appointment: id, amountPaise: 29900, method: 'cash' })
    whatsApp.reset()
    clinic.wait(5 * MINUTE)
    await whatsApp.send()
    expect(whatsApp.templates()).toEqual(['visit_confirmed'])
  })

  test('a time is freed only if its request for the fee was delivered', async () => {
    whatsApp.messageFaults.push({ to: PHONE })
    await bookAtDesk({ askForFee: '2h' })
    await bookAtDesk({ askForFee: '2h', phone: '9123456780', time: '15:00' })
    await whatsApp.send()
    clinic.wait(2 * HOUR + MINUTE)
    await clinic.sweep()
    expect(await all('appointments')).toMatchObject([
      { status: 'confirmed', payBy: null },
      { status: 'cancelled' },
    ])
  })

  test('a reminder that waited past its visit, or a move, is dropped', async () => {
    const [moved] = [await book(), await book({ fullName: 'Her Son', time: '12:00' })]
    await whatsApp.send()
    whatsApp.messageFaults.push({ code: 190 })
    clinic.wait(DAY + HOUR)
    await whatsApp.send()
    await change(moved, { date: '2030-01-12' })
    whatsApp.reset()
    clinic.setClock(`${SLOT.date}T12:05+05:30`)
    await whatsApp.send()
    expect(whatsApp.templates()).toEqual(['visit_moved'])
  })
})
