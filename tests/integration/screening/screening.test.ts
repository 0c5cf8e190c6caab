import { randomUUID } from 'node:crypto'
import { describe, expect, test } from 'vitest'
import { readChecklist } from '@/server/desk/read-checklist'
import { readPatientForms } from '@/server/screening/read-states'
import { refusal, restClient, signIn, trpcClient } from '../../support/clients'
import { openClinic, SLOT } from '../../support/clinic'
import { deskOf } from '../../support/desk'
import { answerForm, WET_CUPPING } from '../../support/health-form'
import { teamOf } from '../../support/team'

const clinic = await openClinic()
const { url, staff, all, deps } = clinic
const { saved, change, walkIn } = teamOf(clinic)
const desk = await deskOf(clinic)
const api = trpcClient(url)

const as = {}
for (const role of ['practitioner', 'reception', 'admin']) {
  const credentials = { email: `${role}@example.com`, password: 'a-long-password' }
  saved(await staff.post('users', { ...credentials, name: `The ${role}`, role }))
  as[role] = await signIn(url, credentials)
}

const MINUTE = 60_000
const WARFARIN = { yesTo: /blood thinner/ }
const GUARDIAN = { name: ' Salma  Khan', relation: 'Mother' }
const book = (more = {}) =>
  clinic.patient({ service: WET_CUPPING, fullName: 'Ayesha Khan', ...more }).book()
const answer = ({ token }, more?) => answerForm(url, token, more)
const state = async () => (await desk.day(SLOT.date)).visits[0].screening
const waiting = async () => (await desk.attention()).forDoctor.length
const progress = async ({ token }) => (await api.booking.status.query({ token })).healthForm
const open = async ({ _id }) =>
  (await as.practitioner.post('screenings/open', { appointment: _id })).body.records
const markSeen = (records) =>
  as.practitioner.post('screenings/seen', { ids: records.map(({ id }) => id) })
const edit = async (key, data, query = '') =>
  staff.patch(`services/${(await all('services', { key }))[0]._id}${query}`, data)
const publish = async (key, data) => saved(await edit(key, { ...data, _status: 'published' }))
async function deskLink({ _id }) {
  const { body } = await as.reception.post('screenings/link', { appointment: _id })
  return { token: /^\/health-form#(.+)/.exec(body.path)[1] }
}
const reasonOf = async (call) => (await refusal(call)).reason

describe('a patient', () => {
  test('answers after paying, and the words, who agreed and when are kept', async () => {
    const visit = await book()
    expect([await state(), await progress(visit)]).toEqual(['missing', 'due'])
    const form = await api.screening.form.query({ token: visit.token })
    await answer(visit, { guardian: GUARDIAN })
    await publish('wet-cupping', { consentText: 'New words', screeningQuestions: [] })

    expect([await state(), await progress(visit), await waiting()]).toEqual([
      'clear',
      'answered',
      0,
    ])
    expect(await open(visit)).toMatchObject([
      {
        agreedBy: 'Salma Khan (Mother), for Ayesha Khan',
        answeredAt: expect.stringContaining('10:00 AM'),
        consent: form.consent,
        answers: form.questions.map((question) => ({ question, yes: false })),
      },
    ])
  })

  test('is asked again if the published words changed meanwhile, and not for a draft', async () => {
    const visit = await book()
    const { version } = await api.screening.form.query({ token: visit.token })
    saved(await edit('wet-cupping', { consentText: 'A draft' }, '?draft=true'))
    await answer(visit, { version })
    await publish('wet-cupping', { consentText: 'New words' })
    expect(await reasonOf(answer(visit, { version }))).toBe('form-changed')
    expect(await all('screenings')).toHaveLength(1)
  })

  test.each([
    [{ answers: [false] }, 'every question'],
    [{ agreed: false }, 'tick the box'],
    [{ guardian: { ...GUARDIAN, relation: ' ' } }, 'related'],
  ])('who sends %j is told why it is refused', async (more, words) => {
    expect((await refusal(answer(await book(), more))).message).toContain(words)
    expect(await all('screenings')).toEqual([])
  })

  test('can repeat a request safely, and send five a day however fast, and then at the desk', async () => {
    const visit = await book()
    const requestId = randomUUID()
    await Promise.all([answer(visit, { requestId }), answer(visit, { requestId })])
    expect(await all('screenings')).toHaveLength(1)
    await Promise.allSettled(Array.from({ length: 7 }, () => answer(visit)))
    expect(await reasonOf(answer(visit))).toBe('answered-too-often')
    expect(await all('screenings')).toHaveLength(5)
    await answer(await deskLink(visit))
    clinic.wait(24 * 60 * MINUTE)
    await answer(visit)
    expect(await all('screenings')).toHaveLength(7)
  })

  test('has no form once the visit is cancelled or its day is over', async () => {
    const visit = await book()
    clinic.setClock(`${SLOT.date}T23:00+05:30`)
    expect(await progress(visit)).toBe('due')
    clinic.wait(61 * MINUTE)
    expect([await state(), await reasonOf(answer(visit))]).toEqual([null, 'no-form'])
    clinic.setClock('2030-01-07T10:00+05:30')
    await api.booking.cancel.mutate({ token: visit.token })
    expect([await progress(visit), await reasonOf(answer(visit))]).toEqual([undefined, 'no-form'])
  })

  test('who is a child needs a guardian at the desk, and their own link does not reveal the age', async () => {
    const visit = await book()
    saved(await staff.patch(`patients/${visit.patient}`, { age: 12 }))
    const link = await deskLink(visit)
    expect(await reasonOf(answer(link))).toBe('guardian-needed')
    await answer(link, { guardian: GUARDIAN })
    expect(await state()).toBe('clear')
    expect((await api.screening.form.query({ token: visit.token })).needsGuardian).toBe(false)
    await answer(visit)
    expect([await state(), (await open(visit))[0].lacksGuardian]).toEqual(['see-doctor', true])
  })
})

describe('a worrying answer', () => {
  test('outlasts a clear one, and waits until a clinician has seen that very answer', async () => {
    const visit = await book()
    await answer(visit, WARFARIN)
    await answer(visit)
    expect([await state(), await waiting(), await progress(visit)]).toEqual([
      'see-doctor',
      1,
      'answered',
    ])
    const shown = await open(visit)
    await answer(visit, { yesTo: /fever/ })
    await markSeen(shown)
    expect(await waiting()).toBe(1)
    await markSeen(await open(visit))
    expect([await state(), await waiting()]).toEqual(['seen', 0])
    expect((await open(visit))[0].seen).toContain('The practitioner')
  })

  test('can be a No, where the owner says so', async () => {
    const screeningQuestions = [{ title: 'Have you eaten today?', worrying: 'no' }]
    await publish('wet-cupping', { screeningQuestions })
    await answer(await book())
    expect(await state()).toBe('see-doctor')
  })

  test('follows a change of service, a renaming and a cancellation', async () => {
    const visit = await book()
    await answer(visit, WARFARIN)
    const after = async (data) => {
      saved(await change(visit, data))
      return [await state(), await waiting()]
    }
    expect(await after({ service: 'Unani Consultation' })).toEqual([null, 0])
    expect(await after({ service: 'Leech Therapy' })).toEqual(['missing', 0])
    await answer(visit)
    await publish('leech-therapy', { label: 'Irsal-e-Alaq' })
    expect(await after({ service: 'Irsal-e-Alaq' })).toEqual(['see-doctor', 1])
    expect((await after({ status: 'cancelled' }))[1]).toBe(0)
  })

  test('stays with its patient when the visit goes to a relative, and through a merge', async () => {
    const visit = await book()
    await answer(visit, WARFARIN)
    const link = await deskLink(visit)
    const { version } = await api.screening.form.query({ token: visit.token })
    const { patient } = saved(await change(visit, { fullName: 'Bilal Khan' }))
    expect([await state(), await waiting(), await open(visit)]).toEqual(['missing', 0, []])
    expect(await reasonOf(answer(link))).toBe('form-link-gone')
    expect(await reasonOf(answer(visit, { version }))).toBe('form-changed')
    expect(await readPatientForms(deps, visit.patient)).toMatchObject([{ state: 'see-doctor' }])

    await staff.post('patients/merge', { keep: patient, double: visit.patient })
    expect(await state()).toBe('see-doctor')
  })
})

describe('the answers', () => {
  test('reach clinicians alone, and each opening is logged', async () => {
    const visit = await book()
    await answer(visit, WARFARIN)
    const [{ _id }] = await all('screenings')
    for (const client of [as.admin, as.reception, restClient(url)])
      for (const call of [
        client.get('screenings'),
        client.post('screenings/open', { appointment: visit._id }),
        client.post('screenings/seen', { ids: [_id] }),
      ])
        expect((await call).status).toBe(403)

    await open(visit)
    await as.practitioner.get(`screenings/${_id}?select[answers]=true`)
    const log = await all('audit-log', { action: 'opened health form answers' })
    expect(log.map(({ documentId }) => documentId)).toEqual(Array(2).fill(String(visit.patient)))

    await clinic.sendMail()
    const elsewhere = JSON.stringify([
      await api.booking.status.query({ token: visit.token }),
      await desk.day(SLOT.date),
      await desk.attention(),
      await all('audit-log'),
      await all('appointments'),
      clinic.mail.received.map(({ text }) => text),
      String(await staff.download('appointments/export')),
    ])
    expect(elsewhere).toContain('Ayesha Khan')
    expect(elsewhere).not.toMatch(/blood thinner|worrying/)
  })

  test('cannot be written, edited or deleted, even by the owner, and outlast their visit', async () => {
    const visit = await book()
    await answer(visit)
    const before = await all('screenings')
    const { id, ...row } = (await staff.get('screenings')).body.docs[0]
    for (const call of [
      staff.post('screenings', row),
      staff.patch(`screenings/${id}`, { consent: 'Other words' }),
      staff.delete(`screenings/${id}`),
    ])
      expect((await call).status).toBe(403)
    await staff.delete(`appointments/${visit._id}?feeChoice=keep`)
    expect([await all('screenings'), (await all('patients')).length]).toEqual([before, 1])
  })
})

test('a link from the desk opens the form alone, once, and for half an hour', async () => {
  const visit = await book()
  const [link, unused] = [await deskLink(visit), await deskLink(visit)]
  expect(JSON.stringify(await all('form-links'))).not.toContain(link.token)
  expect(await reasonOf(api.booking.status.query(link))).toBe('booking-not-found')
  expect(await reasonOf(api.booking.cancel.mutate(link))).toBe('booking-not-found')

  clinic.wait(29 * MINUTE)
  const { version, questions } = await api.screening.form.query(link)
  const sent = { ...link, version, answers: questions.map(() => false), agreed: true }
  const requestId = randomUUID()
  await api.screening.answer.mutate({ ...sent, requestId })
  await api.screening.answer.mutate({ ...sent, requestId })
  expect(await reasonOf(api.screening.answer.mutate(sent))).toBe('form-link-used')
  expect(await reasonOf(api.screening.form.query(link))).toBe('form-link-used')
  clinic.wait(MINUTE)
  expect(await reasonOf(answer(unused))).toBe('form-link-gone')
  expect(await all('screenings')).toHaveLength(1)
})

describe('the form', () => {
  const review = async () =>
    (await readChecklist(deps)).reviews.find(({ key }) => key === 'screening')

  test('is seeded for the doctor to review, and a clinic without one sees nothing', async () => {
    expect((await review()).links.map(({ label }) => label)).toEqual(
      expect.arrayContaining([WET_CUPPING, 'Wet Cupping', 'Leech Therapy']),
    )
    for (const { key } of await all('services', { consentText: { $exists: true } }))
      await publish(key, { screeningQuestions: [], consentText: '' })
    const visit = await book()
    expect([await review(), await state(), await progress(visit)]).toEqual([
      undefined,
      null,
      undefined,
    ])
    expect((await staff.post('screenings/link', { appointment: visit._id })).status).toBe(404)
  })

  test.each([[''], ['I agree to be treated at {clinic}']])(
    'is not published with the consent text “%s”',
    async (consentText) => {
      expect((await edit('wet-cupping', { consentText, _status: 'published' })).status).toBe(400)
    },
  )

  test('and its answers outlast the settling of two prices', async () => {
    await publish('wet-cupping', { screeningQuestions: [], consentText: '' })
    await walkIn({ service: 'Wet Cupping' })
    const [visit] = await all('appointments')
    const before = await api.screening.form.query({ token: visit.token })
    await answer(visit, WARFARIN)
    const [{ _id, pricePaise }] = await all('services', { key: 'wet-cupping' })
    expect((await staff.post('services/settle-price', { id: _id, pricePaise })).status).toBe(200)
    expect(await state()).toBe('see-doctor')
    expect(await api.screening.form.query({ token: visit.token })).toEqual(before)
  })
})
