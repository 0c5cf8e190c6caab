import { expect, test } from 'vitest'
import { openClinic, SLOT, SUNDAY, WEDNESDAY } from '../../support/clinic'

const { patient, staff, all, isOpen } = await openClinic()
const release = (where) => staff.post('seats/release', where)

test('staff release a slot’s holds or a day’s, but no booking, paid hold or other day', async () => {
  await patient({ time: '10:00' }).book()
  for (const time of ['11:00', '12:00', '15:00']) await patient({ time }).press()
  await patient({ date: SUNDAY }).press()
  const paying = patient({ time: '16:00' })
  await paying.press()
  await paying.api.booking.confirm.mutate(paying.pay('authorized'))

  expect((await release(SLOT)).body).toEqual({ released: 1, kept: 0 })
  expect([await isOpen(SLOT), await isOpen({ ...SLOT, time: '12:00' })]).toEqual([true, false])
  expect((await release({ date: WEDNESDAY })).body).toEqual({ released: 2, kept: 1 })
  expect((await all('seats')).map(({ date, time }) => `${date} ${time}`).sort()).toEqual([
    `${WEDNESDAY} 10:00`,
    `${WEDNESDAY} 16:00`,
    `${SUNDAY} 11:00`,
  ])
  expect((await release(SLOT)).status).toBe(409)
  expect(await all('audit-log', { action: 'released' })).toMatchObject([
    { by: 'staff', detail: `1 held on ${WEDNESDAY} at 11:00` },
    { by: 'staff', detail: `2 held on ${WEDNESDAY}` },
  ])
})

test('someone who pays after a release gets the seat if it is free, and otherwise a choice', async () => {
  const [lucky, late] = [patient(), patient({ time: '12:00' })]
  await Promise.all([lucky.press(), late.press()])
  await release({ date: WEDNESDAY })
  await patient({ time: '12:00' }).book()
  for (const each of [lucky, late]) await each.api.booking.confirm.mutate(each.pay())
  expect([await lucky.status(), await late.status()]).toEqual(['confirmed', 'pending'])
})
