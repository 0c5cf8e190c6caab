import { once } from 'node:events'
import ICAL from 'ical.js'
import { SMTPServer } from 'smtp-server'
import { beforeEach, expect, onTestFinished, test } from 'vitest'
import { MINUTE } from '@/domain/clinic-time'
import { explainMailFailure, smtpMailer } from '@/server/gateways/mailer'
import { trpcClient } from '../../support/clients'
import { openClinic } from '../../support/clinic'

const clinic = await openClinic()
const { patient, staff, all, mail } = clinic
const api = trpcClient(clinic.url)
const PATIENT = 'patient@example.com'
const LETTER = { from: 'clinic@example.com', to: PATIENT, text: 'Hello' }
const arrived = () => mail.to(PATIENT).map(({ subject }) => subject.split(':')[0])

async function retry() {
  clinic.wait(5 * MINUTE)
  await clinic.sendMail()
}

beforeEach(() => {
  Object.assign(mail.answers, { recipient: null, content: null })
})

test('mail waits while the server refuses the sender, and goes once that is put right', async () => {
  mail.answers.recipient = '553 5.7.1 Sender address rejected'
  await patient().book()
  await clinic.sendMail()
  const waiting = { status: 'waiting', problem: 'The mail server refused the clinic’s mail (553)' }
  expect(await all('outbox')).toMatchObject([waiting, waiting])
  mail.answers.recipient = null
  await retry()
  expect(arrived()).toEqual(['Confirmed'])
})

test.each([
  ['550 5.1.0 <clinic@example.com>: Sender address rejected: User unknown', false],
  ['553 5.1.8 <clinic@example.com>: Domain not found', false],
  ['554 5.7.1 <patient@example.com>: Recipient address rejected: Access denied', false],
  ['530 5.7.0 Must issue a STARTTLS command first', false],
  ['550 5.4.5 Daily user sending limit exceeded', false],
  ['550 Sender verify failed', false],
  ['550 relay not permitted', false],
  ['550 SMTP AUTH is required for message submission', false],
  ["553 sorry, that domain isn't in my list of allowed rcpthosts", false],
  ['450 4.1.1 Try again later', false],
  ['550 5.1.1 <sender@relay.example>: Recipient address rejected: User unknown', true],
  ['553 5.1.3 The recipient address is not a valid RFC 5321 address', true],
  ['550 5.2.1 The account is disabled', true],
  ['550 No such user here', true],
  ['550 5.1.1 Recipient address rejected: User unknown in relay recipient table', true],
])('after %j to RCPT TO, the address is given up: %s', async (answer, final) => {
  mail.answers.recipient = answer
  const failure = await clinic.deps.mailer.sendMail(LETTER).catch(explainMailFailure)
  expect(failure.final).toBe(final)
})

test('a mail that is always rejected lets later mail pass, never follows it, and can be dismissed', async () => {
  mail.answers.content = ({ subject }) => subject.startsWith('Confirmed') && '554 5.7.1 Spam'
  await api.booking.cancel.mutate(await patient().book())
  await clinic.sendMail()
  await retry()
  expect(arrived()).toEqual(['Cancelled'])

  mail.answers.content = null
  await retry()
  expect(arrived()).toEqual(['Cancelled'])
  const [stuck] = await all('outbox', { status: 'failed' })
  expect(stuck).toMatchObject({ kind: 'confirmed', problem: expect.stringContaining('(554)') })
  expect((await staff.delete(`outbox/${stuck._id}`)).status).toBe(200)
  expect(await all('audit-log', { subject: 'outbox' })).toMatchObject([{ action: 'deleted' }])
})

test.each([0, 2, 5])(
  'a server that rejected everything for %i more minutes then gets every mail, in order',
  async (minutes) => {
    mail.answers.content = () => '554 Message rejected: the sender is not verified'
    const booked = await patient().book()
    await retry()
    await api.booking.cancel.mutate(booked)
    await clinic.sendMail()
    for (let minute = 0; minute < minutes; minute++) {
      clinic.wait(MINUTE)
      await clinic.sendMail()
    }
    mail.answers.content = null
    await retry()
    expect(arrived()).toEqual(['Confirmed', 'Cancelled'])
  },
)

test('the greeting names the site', async () => {
  await smtpMailer({ SMTP_URL: mail.url, SITE_URL: 'https://clinic.example' }).sendMail(LETTER)
  expect(mail.greetings.at(-1)).toBe('clinic.example')
})

test.each([
  { offersTls: false, query: '', signIns: [] },
  { offersTls: true, query: '?tls.rejectUnauthorized=false', signIns: ['encrypted'] },
  { offersTls: false, query: '?requireTLS=false', signIns: ['plain'] },
  { offersTls: false, query: '?ignoreTLS=true', signIns: ['plain'] },
  { offersTls: false, query: '', host: '127.0.0.1', signIns: ['plain'] },
])(
  'a password that leaves the machine needs TLS, unless the address waives it: %j',
  async (wanted) => {
    const signIns = []
    const server = new SMTPServer({
      disabledCommands: wanted.offersTls ? [] : ['STARTTLS'],
      allowInsecureAuth: true,
      disableReverseLookup: true,
      closeTimeout: 100,
      onAuth({ username }, { secure }, done) {
        signIns.push(secure ? 'encrypted' : 'plain')
        done(null, { user: username })
      },
    })
    await once(server.listen(0, '127.0.0.1'), 'listening')
    onTestFinished(() => server.close())
    // The same server, under a name that the mailer takes for another machine's.
    const { host = '0.0.0.0' } = wanted
    const SMTP_URL = `smtp://clinic:secret@${host}:${server.server.address().port}${wanted.query}`
    const problem = await smtpMailer({ SMTP_URL, SITE_URL: clinic.url })
      .sendMail(LETTER)
      .then(
        () => null,
        (error) => explainMailFailure(error).problem,
      )
    expect(signIns).toEqual(wanted.signIns)
    expect(problem).toEqual(signIns.length ? null : expect.stringContaining('encrypted'))
  },
)

test('the invitation and the download have one organiser, whatever its name, and say how to cancel', async () => {
  await staff.post('globals/clinic', { name: 'The "Shifa" Clinic; Unani: A\\B' })
  const booked = await patient().book()
  await clinic.sendMail()
  const invitation = mail.to(PATIENT)[0].attachments[0].content.toString()
  for (const file of [invitation, await api.booking.calendarFile.query(booked)]) {
    const event = new ICAL.Component(ICAL.parse(file)).getFirstSubcomponent('vevent')
    const organiser = event.getFirstProperty('organizer')
    expect(organiser.getParameter('cn')).toBe("The 'Shifa' Clinic; Unani: A B")
    expect(organiser.getFirstValue()).toBe('mailto:clinic@example.com')
    expect(event.getFirstPropertyValue('description')).toMatch(/Declining .*does not cancel/)
  }
})
