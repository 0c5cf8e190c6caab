import ICAL from 'ical.js'
import { expect, test } from 'vitest'
import { HOUR, MINUTE } from '@/domain/clinic-time'
import { trpcClient } from '../../support/clients'
import { openClinic, SUNDAY } from '../../support/clinic'
import { OWNER } from '../../support/third-parties'

const clinic = await openClinic()
const { patient, staff, all, mail } = clinic
const api = trpcClient(clinic.url)
const PATIENT = 'patient@example.com'
const subjects = (address = PATIENT) => mail.to(address).map(({ subject }) => subject)

function eventOf({ attachments }) {
  const calendar = new ICAL.Component(ICAL.parse(attachments[0].content.toString()))
  const event = new ICAL.Event(calendar.getFirstSubcomponent('vevent'))
  const { uid, sequence, location } = event
  return {
    uid,
    sequence,
    location,
    method: calendar.getFirstPropertyValue('method'),
    start: event.startDate.toJSDate().toISOString(),
  }
}

test('the confirmation has the visit, receipt, directions, preparation and link; no mail has the notes', async () => {
  const a = await patient({ notes: 'A private note' }).book()
  await clinic.sendMail()
  const [{ text, html, subject }] = mail.to(PATIENT)
  expect(subject).toBe('Confirmed: Wednesday, 9 January at 11:00 AM')
  for (const part of [
    'Test Patient',
    a.reference,
    a.paymentId,
    '₹299',
    'Frazer Town',
    '15 minutes early',
    'Tuesday, 8 January at 11:00 PM',
    `/booking/manage#${a.token}`,
  ]) {
    expect(text).toContain(part)
    expect(html).toContain(part)
  }
  expect(subjects('clinic@example.com')).toEqual(['New booking: Wednesday, 9 January at 11:00 AM'])
  expect(JSON.stringify(mail.received)).not.toContain('private note')
  expect(JSON.stringify(await all('outbox'))).not.toContain(a.token)
})

test('a booking is one calendar event through the patient’s move, the desk’s move and its cancellation', async () => {
  await staff.post('globals/clinic', { name: 'Clinic; <b>"A"</b>' })
  // A street is saved as one line, but an earlier release kept its line breaks.
  await clinic.deps.db.mongo
    .collection('globals')
    .updateOne({ globalType: 'clinic' }, { $set: { 'address.street': '1, Lane\nEND:VEVENT' } })
  const a = await patient().book()
  const changes = [
    () => null,
    () => api.booking.reschedule.mutate({ token: a.token, date: SUNDAY, time: '20:00' }),
    () => staff.patch(`appointments/${a._id}`, { time: '09:00' }),
    () => api.booking.cancel.mutate(a),
  ]
  for (const change of changes) {
    await change()
    await clinic.sendMail()
  }
  const events = mail.to(PATIENT).map(eventOf)
  expect(events.map(({ method, sequence, start }) => [method, sequence, start])).toEqual([
    ['REQUEST', 1, '2030-01-09T05:30:00.000Z'],
    ['REQUEST', 2, '2030-01-13T14:30:00.000Z'],
    ['REQUEST', 3, '2030-01-13T03:30:00.000Z'],
    ['CANCEL', 4, '2030-01-13T03:30:00.000Z'],
  ])
  const downloaded = eventOf({
    attachments: [{ content: await api.booking.calendarFile.query(a) }],
  })
  expect(new Set([...events, downloaded].map(({ uid }) => uid)).size).toBe(1)
  expect(events[0].location).toBe('1, Lane\nEND:VEVENT, Frazer Town, Bangalore 560005')
  expect(mail.received[0].from.value[0].name).toBe('Clinic; <b>"A"</b>')
  expect(mail.received[0].html).not.toContain('<b>')
})

test('with two sweeps at work, a moved booking gets one reminder, at its new time, and a cancelled one none', async () => {
  const moved = await patient().book()
  const cancelled = await patient({ time: '15:00', email: 'gone@example.com' }).book()
  await api.booking.reschedule.mutate({ token: moved.token, date: SUNDAY, time: '12:00' })
  await api.booking.cancel.mutate(cancelled)
  const reminders = () => mail.received.filter(({ subject }) => subject.startsWith('Reminder'))
  for (const [clock, count] of [
    ['2030-01-08T10:00', 0],
    ['2030-01-12T09:59', 0],
    ['2030-01-12T10:00', 1],
    ['2030-01-12T18:00', 1],
  ]) {
    clinic.setClock(`${clock}+05:30`)
    await Promise.all([clinic.sendMail(), clinic.sendMail()])
    expect(reminders()).toHaveLength(count)
  }
  expect(reminders()).toMatchObject([
    { recipients: [PATIENT], subject: 'Reminder: Sunday, 13 January at 12:00 PM' },
  ])
  expect(new Set(mail.received.map(({ messageId }) => messageId)).size).toBe(mail.received.length)
})

test('a mail server that is down delays mail, and a reminder overtaken meanwhile is dropped', async () => {
  mail.down = true
  const a = await patient().book()
  clinic.setClock('2030-01-08T10:00+05:30')
  await clinic.sendMail()
  expect(await all('outbox', { to: PATIENT, status: 'waiting' })).toHaveLength(2)
  await api.booking.cancel.mutate(a)
  mail.down = false
  clinic.wait(5 * MINUTE)
  await clinic.sendMail()
  expect(subjects().map((subject) => subject.split(':')[0])).toEqual(['Confirmed', 'Cancelled'])
})

test('a refused address is given up, where staff see it', async () => {
  mail.refuses.push(PATIENT)
  await patient().book()
  await clinic.sendMail()
  clinic.wait(HOUR)
  mail.refuses.length = 0
  await clinic.sendMail()
  const { docs } = (await staff.get('outbox?where[status][equals]=failed')).body
  expect(docs).toMatchObject([{ to: PATIENT, problem: 'The address was refused (550)' }])
  expect(docs[0].mail).toBeUndefined()
})

test.each([
  ['Win a prize at prize.example', false],
  ['prize.com', false],
  ['Call 98765 43210', false],
  ['<a href="x">Prize</a>', false],
  ['you have won a very large prize', false],
  ['K.S. Test Patient', true],
  ['مریض نمونہ', true],
])('the name %j is in the mail: %s', async (fullName, shown) => {
  await patient({ fullName }).book()
  await clinic.sendMail()
  expect(mail.to(PATIENT)[0].text.includes(fullName)).toBe(shown)
})

test('a contact message tells staff and mails nobody else', async () => {
  await api.contact.send.mutate({
    name: 'A Visitor',
    email: 'stranger@example.com',
    subject: 'Hi\r\nBcc: x@example.com',
    message: 'My words',
  })
  await clinic.sendMail()
  expect(mail.received).toMatchObject([
    { recipients: ['clinic@example.com'], subject: 'New contact message' },
  ])
})

test('Payload’s own mail goes through the outbox, and one address cannot be flooded with it', async () => {
  const statuses = []
  for (let count = 0; count < 6; count++)
    statuses.push((await staff.post('users/forgot-password', OWNER)).status)
  expect([statuses, mail.received]).toEqual([[200, 200, 200, 200, 200, 429], []])

  const newest = (await all('outbox')).at(-1)._id
  await clinic.sendMail()
  const { text } = mail.to(OWNER.email).find(({ messageId }) => messageId.includes(newest))
  const [, token] = /admin\/reset\/(\w+)/.exec(text)
  expect(
    (await staff.post('users/reset-password', { token, password: OWNER.password })).status,
  ).toBe(200)
})
