import { expect, test } from 'vitest'
import { readClinic } from '@/server/clinic/read-clinic'
import { readPatient } from '@/server/desk/read-patient'
import { readNote } from '@/server/notes/read-notes'
import { openClinic, SLOT } from '../../support/clinic'
import { deskOf } from '../../support/desk'
import { teamOf } from '../../support/team'

const clinic = await openClinic()
const { patient, staff, all, deps } = clinic
const { walkIn, tryWalkIn, change, saved } = teamOf(clinic)
const desk = await deskOf(clinic)

const AYESHA = { fullName: 'Ayesha Khan', phone: '98765 43210' }
const RESPELT = { fullName: ' aisha  khan ', phone: '098765-43210' }
const WARFARIN = 'On warfarin, no wet cupping'
const register = async (more = {}) =>
  saved(await staff.post('patients', { ...AYESHA, alert: WARFARIN, ...more }))
const match = async (typed) => (await staff.post('patients/match', typed)).body
const alerts = (visits) => visits.map(({ alert }) => alert)
const pageOf = async (id) => readPatient(deps, await readClinic(deps), id)

test('an alert is in the diary, To call and Needs attention, and not on a relative', async () => {
  await register()
  await patient(AYESHA).book()
  await patient({ fullName: 'Bilal Khan', time: '12:00' }).book()
  expect(alerts((await desk.day(SLOT.date)).visits)).toEqual([WARFARIN, null])
  expect(alerts(await desk.toCall()).sort()).toEqual([WARFARIN, null])
  await staff.post('special-days', { date: SLOT.date, closed: true })
  expect(alerts((await desk.attention()).closedOn)).toEqual([WARFARIN, null])
})

test('an alert is on the money and the mail that need attention', async () => {
  await register()
  const visit = await patient(AYESHA).book()
  await change(visit, { amountAtCentre: 50000 })
  await change(visit, { status: 'cancelled' })
  const failed = { status: 'failed', problem: 'No such address' }
  await deps.db.outbox.updateOne({ appointment: visit._id }, { $set: failed })
  const { payments, advances, mail } = await desk.attention()
  expect([payments, advances, mail].map(alerts)).toEqual([[WARFARIN], [WARFARIN], [WARFARIN]])
})

test('a form that was left open cannot erase an alert added since', async () => {
  const { id, updatedAt } = await register({ alert: null })
  const current = saved(await staff.patch(`patients/${id}`, { alert: WARFARIN }))
  const form = { alert: null, email: 'ayesha@example.com' }
  expect((await staff.patch(`patients/${id}`, { ...form, updatedAt })).status).toBe(409)
  expect(alerts(await all('patients'))).toEqual([WARFARIN])
  saved(await staff.patch(`patients/${id}`, { ...form, updatedAt: current.updatedAt }))
})

test('a note shows the alert of a likely double', async () => {
  await register()
  const { id } = (await staff.post('visit-notes/open', { appointment: (await walkIn(RESPELT)).id }))
    .body
  const owner = (await staff.get('users/me')).body.user.id
  expect((await readNote(deps, owner, id)).patient.alert).toContain(WARFARIN)
})

test('a name spelt another way must acknowledge its likely double’s alert, until they are told apart', async () => {
  const { id, number } = await register()
  const { patient: known, alert } = await match(RESPELT)
  expect([known, alert]).toEqual([
    null,
    `${WARFARIN} (on the record of Ayesha Khan, No. ${number}, who may be the same person)`,
  ])
  expect((await tryWalkIn({ ...RESPELT, alertSeen: '' })).status).toBe(409)
  expect(await all('patients')).toHaveLength(1)

  const visit = await walkIn({ ...RESPELT, alertSeen: alert })
  expect(alerts((await desk.day(visit.date)).visits)).toEqual([alert])
  saved(await staff.patch(`patients/${visit.patient}`, { distinctFrom: [id] }))
  expect(alerts((await desk.day(visit.date)).visits)).toEqual([null])
  expect(await pageOf(id)).toMatchObject({ doubles: [], family: [{ id: visit.patient }] })
})

test('a form learns whose booking it is from what was typed, or from the record picked', async () => {
  const { id } = await register()
  for (const typed of [{ fullName: 'ayesha KHAN.', phone: '+91 98765 43210' }, { patient: id }])
    expect(await match(typed)).toMatchObject({ patient: { id }, alert: WARFARIN })
  for (const typed of [{ ...AYESHA, fullName: 'Bilal Khan' }, { ...AYESHA, phone: '98' }, {}])
    expect(await match(typed)).toEqual({ patient: null, alert: null })
})

test('a visit is pointed to another patient once their alert is read, and keeps what was typed', async () => {
  const { id } = await register()
  const visit = await walkIn({ fullName: 'Ammi', phone: '91234 56780' })
  expect((await change(visit, { patient: id, alertSeen: '' })).status).toBe(409)
  expect(saved(await change(visit, { patient: id, alertSeen: WARFARIN }))).toMatchObject({
    fullName: 'Ammi',
    patient: id,
  })
  for (const corrected of [{ email: 'ammi@example.com' }, { phone: '91234 56789' }])
    expect(saved(await change(visit, { ...corrected, alertSeen: '' })).patient).toBe(id)
})

test('a patient’s page has their visits, money, family and doubles', async () => {
  const { id } = await register()
  const first = await patient(AYESHA).book()
  await staff.patch(`appointments/${first._id}`, { status: 'completed', amountAtCentre: 50000 })
  const refunded = await patient({ ...AYESHA, time: '12:00' }).book()
  await staff.patch(`appointments/${refunded._id}`, { status: 'cancelled', feeChoice: 'refund' })
  const next = await walkIn({ ...AYESHA, time: '15:00' })
  await walkIn({ ...AYESHA, fullName: 'Bilal Khan', time: '16:00' })
  await walkIn({ ...RESPELT, time: '17:00' })

  expect(await pageOf(id)).toMatchObject({
    next: [{ id: next.id }],
    past: [{ status: 'cancelled' }, { status: 'completed' }],
    ...{ paidOnline: 29900, paidAtDesk: 50000, lastVisit: next.id },
    family: [{ fullName: 'Bilal Khan', alert: null }],
    doubles: [{ fullName: 'aisha khan', alert: null }],
  })
  expect(await pageOf('nobody')).toBeNull()
})
