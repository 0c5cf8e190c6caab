import { describe, expect, test } from 'vitest'
import { sign } from '@scripts/gateway/webhooks'
import { envelope } from '@scripts/whatsapp/webhooks'
import { DAY, HOUR } from '@/domain/clinic-time'
import { countReplies, readReplies } from '@/server/whatsapp/read-replies'
import { restClient } from '../../support/clients'
import { openClinic } from '../../support/clinic'
import { deskOf } from '../../support/desk'
import { npmRun } from '../../support/npm'
import { useWhatsApp } from '../../support/whatsapp'

const clinic = await openClinic()
const { patient, staff, deps, all } = clinic
const whatsApp = await useWhatsApp(clinic)
const desk = await deskOf(clinic)

const PHONE = '+919876543210'
const NO_EMAIL = { email: undefined, noEmail: true }
const book = (details = {}) => patient({ ...NO_EMAIL, whatsapp: true, ...details }).book()
const change = ({ _id }, data) => staff.patch(`appointments/${_id}`, data)
const { webhooks, phones } = whatsApp

const incoming = (id, content) => ({
  id,
  from: PHONE.slice(1),
  timestamp: '1900000000',
  ...content,
})
const typed = (id, body) => incoming(id, { type: 'text', text: { body } })
const post = (value) => whatsApp.deliver([{ body: envelope(value) }])

async function remind() {
  const visit = await book()
  clinic.wait(DAY + HOUR)
  await whatsApp.send()
  return { visit, reminder: whatsApp.sent().at(-1) }
}

test('verification gives the challenge back only for our token', async () => {
  const ask = (token) =>
    fetch(`${webhooks.url}?hub.mode=subscribe&hub.challenge=42&hub.verify_token=${token}`)
  expect(await (await ask(whatsApp.settings.WHATSAPP_VERIFY_TOKEN)).text()).toBe('42')
  expect((await ask('wrong')).status).toBe(403)
  deps.settings.WHATSAPP_VERIFY_TOKEN = undefined
  expect((await ask('')).status).toBe(403)
})

test('only the bytes that the app secret signed are believed, up to 4 MB', async () => {
  const secret = whatsApp.settings.WHATSAPP_APP_SECRET
  const send = async (body, signed = body, key = secret) => {
    const headers = { 'X-Hub-Signature-256': `sha256=${sign(signed, key)}` }
    return (await fetch(webhooks.url, { method: 'POST', body, headers })).status
  }
  const body = envelope({ messages: [typed('a', 'ನಮಸ್ಕಾರ 🙏')] })
  expect((await fetch(webhooks.url, { method: 'POST', body })).status).toBe(401)
  expect(await send(body, body, 'another')).toBe(401)
  expect(await send(JSON.stringify(JSON.parse(body)), body)).toBe(401)
  expect(await send('{')).toBe(400)
  expect(await send(body.replace(whatsApp.settings.WHATSAPP_PHONE_ID, '7'))).toBe(200)
  expect(await all('contact-submissions')).toEqual([])
  expect(await send(body.padEnd(3_000_000))).toBe(200)
  expect(await all('contact-submissions')).toMatchObject([{ message: 'ನಮಸ್ಕಾರ 🙏' }])
})

test('statuses may repeat and come backwards, and staff see the furthest', async () => {
  const visit = await book()
  await clinic.sendMail()
  const shown = async () => (await staff.get(`outbox/of-visit?id=${visit._id}`)).body.messages
  expect(await shown()).toMatchObject([{ about: 'Confirmation', status: 'sent' }])
  phones.read(PHONE)
  const events = webhooks.held.splice(0)
  await whatsApp.deliver([...events.toReversed(), ...events.slice(0, 2)])
  await post({ statuses: [{ id: whatsApp.sent()[0].id, status: 'failed' }, { status: 'new' }] })
  expect(await shown()).toMatchObject([{ channel: 'WhatsApp', status: 'read', problem: null }])
  expect((await restClient(clinic.url).get(`outbox/of-visit?id=${visit._id}`)).status).toBe(403)
})

test('a failure that names only Meta’s id is shown, and a late “sent” does not hide it', async () => {
  await book()
  await clinic.sendMail()
  const { id } = whatsApp.sent()[0]
  const failed = { id, status: 'failed', errors: [{ code: 131026 }] }
  await post({ statuses: [failed, failed, { id, status: 'sent' }] })
  expect(await whatsApp.rows()).toMatchObject([{ status: 'failed' }])
  expect(await desk.toSend()).toHaveLength(1)
})

describe('“I am coming”', () => {
  test('reconfirms the visit, and takes it off To call', async () => {
    const { reminder } = await remind()
    expect(await desk.toCall()).toHaveLength(1)
    phones.press(reminder)
    phones.press(reminder)
    await whatsApp.deliver()
    expect(await all('appointments')).toMatchObject([{ reconfirmedAt: expect.any(Date) }])
    expect([await desk.toCall(), await countReplies(deps)]).toEqual([[], 0])
  })

  test.each([{ time: '15:00' }, { status: 'cancelled', feeChoice: 'keep' }])(
    'after %j goes to staff instead',
    async (data) => {
      const { visit, reminder } = await remind()
      await change(visit, data)
      phones.press(reminder)
      await whatsApp.deliver()
      expect((await all('appointments'))[0].reconfirmedAt).toBeFalsy()
      expect((await readReplies(deps))[0].replies[0].message).toMatch(/11:00 AM, but that visit/)
    },
  )

  test('from another phone changes nothing', async () => {
    const { reminder } = await remind()
    phones.press({ ...reminder, phone: '919123456780' })
    await whatsApp.deliver()
    expect(await desk.toCall()).toHaveLength(1)
  })
})

test('Stop ends the messages until that phone says Start, or the desk has asked', async () => {
  const visit = await book()
  await whatsApp.send()
  const stop = { messages: [typed('stop', 'Please stop.')] }
  const isOn = async () => (await all('appointments'))[0].byWhatsApp
  await post(stop)
  await post({ messages: [{ ...typed('earlier', 'Start'), timestamp: '1800000000' }] })
  await change(visit, { time: '15:00' })
  await whatsApp.send()
  expect([whatsApp.sent().length, await isOn()]).toEqual([1, false])
  expect(await desk.toCall()).toMatchObject([{ untold: 'changed' }])

  await post({ messages: [typed('start', 'start')] })
  await post(stop)
  expect(await isOn()).toBe(true)
  await post({ messages: [typed('again', 'stop')] })
  await staff.post('patients/whatsapp', { id: visit.patient, agreed: true })
  expect(await isOn()).toBe(true)
})

test('any other reply reaches staff once, with the name if it is known', async () => {
  await book()
  phones.type(PHONE, 'Should I stop my tablets?')
  phones.type('+919123456780', 'Are you open?')
  const events = webhooks.held.splice(0)
  await Promise.all([whatsApp.deliver(events), whatsApp.deliver(events)])
  await post({ messages: [incoming('voice', { type: 'audio', audio: { id: '1' } })] })

  const chats = await readReplies(deps)
  expect(chats).toMatchObject([
    {
      name: 'Test Patient',
      replies: [
        { message: 'Should I stop my tablets?' },
        { message: expect.stringContaining('a voice message') },
      ],
    },
    { name: 'Trial phone', patients: [] },
  ])
  const [known, unknown] = chats.map(({ replies }) => replies.map(({ id }) => id))
  await staff.post('contact-submissions/replies-read', { ids: known })
  expect((await staff.patch(`contact-submissions/${unknown[0]}`, { read: true })).status).toBe(200)
  expect(await countReplies(deps)).toBe(0)
})

test('staff can stop the messages of a phone that asked in its own words', async () => {
  const visit = await book()
  await whatsApp.reply(PHONE, 'Wrong number, leave me alone')
  const [{ getsMessages, replies }] = await readReplies(deps)
  expect(getsMessages).toBe(true)
  await staff.post('contact-submissions/replies-read', { ids: [replies[0].id], stop: true })
  await change(visit, { time: '15:00' })
  await book({ fullName: 'Another Name', time: '12:00' })
  await whatsApp.send()
  expect([whatsApp.sent(), await countReplies(deps)]).toEqual([[], 0])
})

test('a reply that comes late shows when it was written, and a Start with no Stop is a reply', async () => {
  const writtenAt = new Date(deps.now() - 2 * DAY)
  await post({ messages: [{ ...typed('late', 'Start'), timestamp: String(writtenAt / 1000) }] })
  expect(await readReplies(deps)).toMatchObject([
    { getsMessages: false, replies: [{ message: 'Start', createdAt: writtenAt }] },
  ])
})

test('the doctor names what Meta lacks, and the command submits it', async () => {
  const env = { ...clinic.env, ...whatsApp.settings }
  const { templates } = whatsApp.books
  templates.pop()
  templates[0].components[0].text = 'Older words'
  whatsApp.account.subscribed = false
  expect((await npmRun('doctor', env)).output).toMatch(
    /ok +whatsapp[^]*FAIL +templates visit_confirmed is changed\s+review_request is missing[^]*FAIL +replies +No app/,
  )

  const submitted = await npmRun('whatsapp-templates', env, '--submit')
  expect([submitted.code, submitted.output.match(/submitted/g).length]).toEqual([0, 2])
  await whatsApp.reply(PHONE, 'Hello')
  expect((await npmRun('doctor', env)).output).toMatch(/ok +templates[^]*ok +replies/)
  const printed = JSON.parse((await npmRun('whatsapp-templates', env)).output)
  expect(printed.map(({ name }) => name)).toEqual(templates.map(({ name }) => name))
})
