import { expect } from 'vitest'
import { up } from '../../migrations/20261227_114500_dated_payments'
import { signIn } from './clients'
import { deskOf } from './desk'
import { RECEPTIONIST } from './lived-in'
import { reportsOf } from './reports'

/** The money of the busy 0.1.0 backup, after its migration, and after that is run a second time. */
export async function expectDatedMoney(clinic) {
  await up({ payload: clinic.deps.payload })
  const desk = await deskOf(clinic)
  const days = ['2029-12-31', '2030-01-02', '2030-01-03', '2030-01-05', '2030-01-16']
  expect(await Promise.all(days.map(desk.takings))).toEqual([
    { online: 8 * 299, total: 8 * 299 },
    { cash: 1600, upi: 850.5, card: 1500, total: 3950.5 },
    { cash: 300, card: 700, total: 1000 },
    { cash: 500, upi: 2000, online: 3 * 299, total: 3397 },
    { total: 0 },
  ])
  const staff = await signIn(clinic.url, RECEPTIONIST)
  await reportsOf({ ...clinic, staff }).expectAgreement('2029-12-31', '2030-01-05', 1073950)
  const { advances, closedOn } = await desk.attention()
  expect(advances.map(({ patient, amount }) => [patient, amount]).sort()).toEqual([
    ['Cancelled Ahead', 50000],
    ['Kept Fee', 30000],
  ])
  expect(closedOn).toMatchObject([{ fullName: 'Closed On' }])
  await clinic.deps.payload.create({
    collection: 'special-days',
    data: { date: '2030-01-14', closed: true },
  })
  expect((await desk.attention()).closedOn.map(({ fullName }) => fullName)).toContain('After Hours')
}
