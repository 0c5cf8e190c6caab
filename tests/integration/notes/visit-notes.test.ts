import { describe, expect, test } from 'vitest'
import { MINUTE } from '@/domain/clinic-time'
import { textsToCarry } from '@/domain/notes/visit-note'
import { listVersions, readLastNote } from '@/server/notes/read-notes'
import { signIn } from '../../support/clients'
import { openClinic, SLOT, TUESDAY } from '../../support/clinic'
import { addReport } from '../../support/private-files'
import { teamOf } from '../../support/team'

const clinic = await openClinic()
const { staff, all, deps, url } = clinic
const { walkIn, change, saved } = teamOf(clinic)

const FINDING = 'Tender over the sacrum'
const register = async (fullName = 'Ayesha Khan') =>
  saved(await staff.post('patients', { fullName, phone: '9876543210' })).id
const write = async (more = {}) =>
  saved(
    await staff.post('visit-notes', {
      text: FINDING,
      ...more,
      patient: more.patient ?? (await register()),
    }),
  )
const open = async (about) => (await staff.post('visit-notes/open', about)).body.id
/** As the editor sends it. */
const save = (id, data, query = '') =>
  staff.patch(`visit-notes/${id}?draft=true&${query}`, { ...data, _status: 'draft' })
const versionsOf = async (id) =>
  (await staff.get(`visit-notes/versions?where[parent][equals]=${id}&sort=updatedAt`)).body.docs
const logged = async () =>
  (await all('audit-log', { subject: 'visit-notes' })).map(({ action }) => action)

async function signInAs(role) {
  const credentials = { email: `notes-${role}@example.com`, password: 'a-long-password' }
  saved(await staff.post('users', { ...credentials, name: role, role: 'admin' }))
  const client = await signIn(url, credentials)
  await deps.db.mongo
    .collection('users')
    .updateOne({ email: credentials.email }, { $set: { role } })
  return client
}

describe('a note', () => {
  test('needs only a patient and a text, and what autosaves is what a plain read gives', async () => {
    const { id, patient } = await write()
    const read = async () => (await staff.get(`visit-notes/${id}`)).body
    expect(await read()).toMatchObject({ patient, text: FINDING, date: '2030-01-07' })
    const typed = { advice: 'آرام '.repeat(7900), points: ['left-calf'] }
    saved(await save(id, { ...typed, patient: await register('Other One') }, 'autosave=true'))
    expect(await read()).toMatchObject({ ...typed, patient, text: FINDING })
    saved(await save(id, { points: null, advice: null }, 'autosave=true'))
    expect([(await read()).advice, (await read()).points ?? []]).toEqual([null, []])
  })

  test('keeps one version for a run of autosaves, and a restore also empties what came later', async () => {
    const { id } = await write()
    for (const text of ['a', 'ab', 'abc']) await save(id, { text }, 'autosave=true')
    await save(id, { text: 'abcd', advice: 'Rest', points: ['sacrum'] })
    for (const text of ['x', 'xy']) await save(id, { text }, 'autosave=true')
    expect(await logged()).toEqual(['created', 'changed', 'changed', 'changed'])
    const versions = await versionsOf(id)
    expect(versions.map(({ version }) => version.text)).toEqual([FINDING, 'abc', 'abcd', 'xy'])

    expect((await staff.post(`visit-notes/versions/${versions[0].id}`)).status).toBe(200)
    expect(await all('visit-notes')).toMatchObject([{ text: FINDING, advice: null, points: [] }])
    expect(await versionsOf(id)).toHaveLength(5)
  })

  test('keeps as a version the words that an autosave takes away', async () => {
    const { id } = await write()
    const long = `${FINDING}, and along the left side as far as the knee`
    for (const text of [`${long}e`, long, 'x', 'xy', null])
      await save(id, { text }, 'autosave=true')
    expect((await versionsOf(id)).map(({ version }) => version.text)).toEqual([
      FINDING,
      long,
      'xy',
      null,
    ])
  })

  test('is by whoever first wrote in it, and each version says who changed what', async () => {
    const id = await open({ patient: await register() })
    const { name: owner } = (await staff.get('users/me')).body.user
    const colleague = await signInAs('super-admin')
    await colleague.patch(`visit-notes/${id}`, { advice: 'Rest', points: ['sacrum'] })
    expect(saved(await save(id, { pulse: '72', changedBy: 'Another' }))).toMatchObject({
      writtenBy: 'super-admin',
      title: 'Jan 07, 2030',
    })
    await staff.post(`visit-notes/versions/${(await versionsOf(id))[1].id}`)
    expect(await listVersions(deps, id)).toMatchObject([
      { changedBy: owner, changed: ['Pulse'], savedAt: expect.any(Date) },
      { changedBy: owner, changed: ['Pulse'] },
      { changedBy: 'super-admin', changed: ['Advice', 'Cupping points'] },
      { changedBy: owner, changed: [] },
    ])
  })

  test('refuses a save that builds on an older revision, and can go back to the other editor’s', async () => {
    const { id, revision } = await write()
    await save(id, { text: 'Theirs' }, `revision=${revision}&nextRevision=theirs`)
    expect((await save(id, { text: 'Mine' }, `revision=${revision}`)).status).toBe(409)
    await save(id, { text: 'Mine' }, 'revision=theirs&nextRevision=mine')
    const [, theirs] = await versionsOf(id)
    const query = 'revision=mine&nextRevision=theirs'
    expect((await staff.post(`visit-notes/versions/${theirs.id}?${query}`)).body).toMatchObject({
      text: 'Theirs',
      revision: 'theirs',
    })
  })

  test('can be discarded only if nothing was ever written in it', async () => {
    const { id, patient } = await write()
    await save(id, { text: '' })
    expect((await staff.delete(`visit-notes/${id}`)).status).toBe(409)
    expect((await staff.delete(`visit-notes?where[id][equals]=${id}`)).status).toBe(403)
    const blank = await write({ patient, text: ' ' })
    expect((await staff.delete(`visit-notes/${blank.id}`)).status).toBe(200)
    expect(await all('visit-notes')).toHaveLength(1)
  })

  test('moves to the kept record in a merge, with its versions and files', async () => {
    const { id, patient: double } = await write()
    await addReport(clinic)
    const keep = await register('Aisha Khan')
    await staff.post('patients/merge', { keep, double })
    const [{ version }] = await versionsOf(id)
    const rows = [...(await all('visit-notes')), ...(await all('patient-files')), version]
    expect(rows.map(({ patient }) => String(patient))).toEqual([keep, keep, keep])
  })

  test('has beside it the latest earlier one that says anything, whose readings are not carried over', async () => {
    const { patient } = await write({ text: 'Oldest' })
    await write({ patient, text: 'Last', advice: 'Rest', pulse: '72', bloodPressure: '120/80' })
    for (const text of ['', 'This one', 'Later']) await write({ patient, text })
    await write({ patient: await register('Other One') })
    const [current] = await all('visit-notes', { text: 'This one' })
    const last = await readLastNote(deps, (await staff.get('users/me')).body.user.id, current)
    expect(last.text).toBe('Last')
    expect(textsToCarry(last, current)).toEqual([{ part: 'advice', value: 'Rest' }])
  })
})

describe('a visit', () => {
  test('gets one note however often Write note is pressed, there or on the patient’s page', async () => {
    const { id: appointment, patient } = await walkIn({ date: '2030-01-07', time: '15:00' })
    const presses = [{ appointment }, { appointment }, { patient }, { appointment }, { patient }]
    const ids = await Promise.all(presses.map(open))
    const notes = await all('visit-notes')
    expect(notes).toHaveLength(1)
    expect(ids).toEqual(Array(5).fill(String(notes[0]._id)))
    expect((await staff.post('visit-notes', { patient, appointment })).status).toBe(409)

    const other = await register()
    expect((await staff.post('visit-notes', { patient: other, appointment })).status).toBe(400)
    await Promise.all([open({ patient: other }), open({ patient: other })])
    expect(await all('visit-notes')).toHaveLength(2)
  })

  test('with a note is neither deleted nor given to another patient, and takes it along when it moves', async () => {
    const visit = await walkIn({ fullName: 'Bilal Ahmed' })
    await open({ appointment: visit.id })
    expect(await all('visit-notes')).toMatchObject([{ date: SLOT.date }])
    for (const { status, body } of [
      await staff.delete(`appointments/${visit.id}`),
      await change(visit, { patient: await register() }),
      await change(visit, { fullName: 'Someone Else' }),
    ])
      expect([status, body.errors[0].message]).toEqual([409, expect.stringContaining('note')])
    expect(await all('seats')).toHaveLength(1)

    saved(await change(visit, { date: TUESDAY }))
    expect(await all('visit-notes')).toMatchObject([{ date: TUESDAY }])
    saved(await change(visit, { status: 'cancelled' }))
  })
})

test('reading a note or a version is logged once a sitting, without its words', async () => {
  const { id } = await write()
  await save(id, { text: `${FINDING}, still` })
  for (const path of [`visit-notes/${id}`, `visit-notes/${id}`, 'visit-notes'])
    await staff.get(path)
  await staff.get(`visit-notes/versions/${(await all('_visit-notes_versions'))[0]._id}`)
  clinic.wait(11 * MINUTE)
  await staff.get('visit-notes')
  expect(await logged()).toEqual(['created', 'changed', 'opened', 'opened a version', 'opened'])
  expect(await all('audit-log', { subject: 'visit-notes', documentId: id })).toHaveLength(5)
  expect(JSON.stringify(await all('audit-log'))).not.toContain('sacrum')
})

test.each([
  ['practitioner', 200],
  ['admin', 403],
  ['reception', 403],
])('%s gets %i on every way to a note or a file', async (role, expected) => {
  const client = await signInAs(role)
  const { id: appointment, patient } = await walkIn()
  const { id } = await write({ patient, appointment })
  const [version] = await versionsOf(id)
  const file = (await addReport(clinic)).body.doc
  const answers = [
    ...[client.get('visit-notes'), client.get(`visit-notes/${id}`)],
    ...[client.get('visit-notes/count'), client.get('visit-notes/versions')],
    client.get(`visit-notes/versions/${version.id}`),
    client.post(`visit-notes/versions/${version.id}`),
    client.patch(`visit-notes/${id}`, {}),
    client.post('visit-notes/open', { appointment }),
    ...[client.get('patient-files'), client.get(`patient-files/file/${file.filename}`)],
  ]
  expect((await Promise.all(answers)).map(({ status }) => status)).toEqual(Array(10).fill(expected))
  for (const list of ['patients', 'appointments', 'payload-locked-documents', 'audit-log'])
    expect(JSON.stringify(await client.get(`${list}?depth=5`))).not.toContain(FINDING)
})
