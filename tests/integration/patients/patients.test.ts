import { describe, expect, test } from 'vitest'
import { up as migratePatients } from '../../../migrations/20261229_090000_patients'
import { looksLikeSameName } from '@/domain/patients/identity'
import { readRelated } from '@/server/patients/find-patients'
import { openClinic } from '../../support/clinic'
import { teamOf } from '../../support/team'

const clinic = await openClinic()
const { patient, staff, all, deps } = clinic
const { walkIn, tryWalkIn, change, saved, set } = teamOf(clinic)

const AYESHA = { fullName: 'Ayesha Khan', phone: '98765 43210' }
const WARFARIN = 'On warfarin, no wet cupping'
const register = async (more = {}) => saved(await staff.post('patients', { ...AYESHA, ...more }))
const suggested = async (typed) =>
  (await staff.post('patients/suggest', { typed })).body.patients.map(({ fullName }) => fullName)
const names = async () => (await all('patients')).map(({ fullName }) => fullName).sort()

describe('a booking', () => {
  test('finds its patient by phone and name however typed, and changes nothing in the record', async () => {
    const { id } = await register({ email: 'own@example.com', alert: WARFARIN })
    const [before] = await all('patients')
    const online = await patient({ fullName: ' ayesha  KHAN.', email: 'other@example.com' }).book()
    expect([String(online.patient), (await walkIn({ ...AYESHA, time: '12:00' })).patient]).toEqual([
      id,
      id,
    ])
    expect(await all('patients')).toEqual([before])
    expect(online.fullName).toBe('ayesha KHAN.')
  })

  test('makes one record for each of a family, also when they book at once', async () => {
    await set({ seatsPerSlot: 9 })
    const dates = ['2030-01-08', '2030-01-09', '2030-01-10']
    await Promise.all(
      dates.flatMap((date) =>
        ['Ayesha Khan', 'Bilal Khan'].map((fullName) => patient({ date, fullName }).book()),
      ),
    )
    expect(await names()).toEqual(['Ayesha Khan', 'Bilal Khan'])
    expect(new Set((await all('patients')).map(({ number }) => number)).size).toBe(2)
  })

  test('at the desk can name the patient alone, and is refused while their alert is unread', async () => {
    const { id } = await register({ alert: WARFARIN })
    const book = (more) =>
      staff.post('appointments', { date: '2030-01-09', time: '11:00', patient: id, ...more })
    expect((await book({ alertSeen: '' })).body.errors[0].message).toContain(WARFARIN)
    expect((await tryWalkIn({ ...AYESHA, alertSeen: 'An older alert' })).status).toBe(409)
    expect(await all('seats')).toEqual([])
    expect(saved(await book({ alertSeen: WARFARIN }))).toMatchObject({
      fullName: 'Ayesha Khan',
      patient: id,
    })
  })

  test('that is corrected or deleted takes along a record that only it had made', async () => {
    const visit = await walkIn({ fullName: 'Aysha Kan' })
    expect(saved(await change(visit, { ...AYESHA, phone: '9876500000' })).patient).toBe(
      visit.patient,
    )
    expect(await all('patients')).toMatchObject([
      { fullName: 'Ayesha Khan', phone: '+919876500000' },
    ])
    await staff.delete(`appointments/${visit.id}`)
    expect(await all('patients')).toEqual([])
  })

  test('keeps its patient when a spelling is mended, but not when it goes to a relative', async () => {
    const { id } = await register({ alert: WARFARIN })
    const visit = await walkIn(AYESHA)
    expect(saved(await change(visit, { fullName: 'Aisha Khan' })).patient).toBe(id)
    expect(saved(await change(visit, { fullName: 'Bilal Khan' })).patient).not.toBe(id)
    expect(saved(await change(visit, AYESHA)).patient).toBe(id)
    expect(await names()).toEqual(['Ayesha Khan'])
  })
})

describe('a record', () => {
  test('is one to a phone and name, and still answers to the name that staff corrected', async () => {
    const { id, number } = await register({ fullName: 'Ayesha' })
    saved(await staff.patch(`patients/${id}`, AYESHA))
    expect((await walkIn({ fullName: 'Ayesha' })).patient).toBe(id)
    expect((await staff.post('patients', AYESHA)).body.errors[0].message).toContain(`No. ${number}`)
    expect((await staff.delete(`patients/${id}`)).status).toBe(409)
  })

  test('grows older, from an age or from a date of birth', async () => {
    const byAge = await register({ age: 40 })
    const byDate = await register({ fullName: 'Bilal Khan', birthDate: '2020-06-01' })
    expect([byAge.age, byDate.age]).toEqual([40, 9])
    clinic.setClock('2031-06-01T10:00+05:30')
    const ageOf = async ({ id }) => saved(await staff.patch(`patients/${id}`, { sex: 'man' })).age
    expect([await ageOf(byAge), await ageOf(byDate)]).toEqual([41, 11])
    expect((await staff.patch(`patients/${byDate.id}`, { birthDate: '2040-01-01' })).status).toBe(
      400,
    )
  })

  test('is suggested by part of a name or phone, or by its number', async () => {
    await register()
    const { number } = await register({ fullName: 'K. S. Nagaraj', phone: '90000 11111' })
    for (const typed of [
      'nag',
      'ks n',
      'Nagaraj K',
      '90000',
      '1111',
      `${number}`,
      `No. ${number}`,
      `#${number}`,
    ])
      expect(await suggested(typed), typed).toEqual(['K. S. Nagaraj'])
    expect(await suggested(' ')).toEqual([])
  })
})

test.each([
  ['Mohd Irfan', 'Mohammed Irfan K', true],
  ['Mrs. Fathima Begum', 'Begum Fatima', true],
  ['S. Ramesh', 'Ramesh Shetty', true],
  ['Salma Khan', 'Salim Khan', false],
  ['Ayesha Khan', 'Bilal Khan', false],
  ['A K', 'Ayesha Khan', false],
])('%s and %s could be one person: %s', (a, b, same) => {
  expect(looksLikeSameName(a, b)).toBe(same)
})

test('a likely double is pointed out, and merging keeps everything', async () => {
  const kept = await register({ alert: WARFARIN })
  const visit = await walkIn({ fullName: 'Aisha Khan', email: 'aisha@example.com' })
  await register({ fullName: 'Bilal Khan' })
  const double = saved(
    await staff.patch(`patients/${visit.patient}`, { alert: 'Faints easily', age: 30 }),
  )
  const [stored] = await all('patients')
  const { family, doubles } = (await readRelated(deps, [stored]))(stored)
  expect([family.length, doubles.map(({ fullName }) => fullName)]).toEqual([2, ['Aisha Khan']])

  const merge = () => staff.post('patients/merge', { keep: kept.id, double: double.id })
  expect((await merge()).status).toBe(200)
  expect((await staff.get(`patients/${kept.id}`)).body).toMatchObject({
    ...{ fullName: 'Ayesha Khan', number: kept.number, email: 'aisha@example.com', age: 30 },
    alert: `${WARFARIN}\nFaints easily`,
  })
  expect((await staff.get(`appointments/${visit.id}`)).body.patient).toBe(kept.id)
  saved(await staff.patch(`patients/${kept.id}`, { sex: 'woman' }))
  expect((await walkIn({ fullName: 'Aisha Khan', time: '12:00' })).patient).toBe(kept.id)
  expect(await suggested(String(double.number))).toEqual(['Ayesha Khan'])
  expect((await merge()).status).toBe(400)
})

test('stored appointments become patients, but for the anonymised, also after a run that was cut short', async () => {
  for (const [fullName, time, email] of [
    ['ayesha khan', '10:00', 'a@example.com'],
    ['Ayesha Khan', '11:00'],
    ['Bilal Khan', '12:00'],
    ['Gone', '13:00'],
  ]) {
    await walkIn({ fullName, time, email })
    clinic.wait(1000)
  }
  const { appointments, patients } = deps.db
  await appointments.updateOne({ fullName: 'Gone' }, { $set: { phone: '' } })
  await appointments.updateMany({}, { $unset: { patient: '' } })
  await patients.deleteMany({ fullName: { $ne: 'Bilal Khan' } })

  await migratePatients({ payload: deps.payload })
  const [bilal, ayesha, ...others] = await all('patients')
  expect([ayesha, others]).toMatchObject([{ fullName: 'Ayesha Khan', email: 'a@example.com' }, []])
  expect((await all('appointments')).map((each) => each.patient)).toEqual([
    ayesha._id,
    ayesha._id,
    bilal._id,
    undefined,
  ])
})
