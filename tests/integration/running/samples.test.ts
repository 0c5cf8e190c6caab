import { expect, test } from 'vitest'
import { addFrontDeskSamples } from '@scripts/samples/front-desk-samples'
import { openClinic } from '../../support/clinic'

const { all, deps } = await openClinic()

test('a trial’s samples lie around today, are marked, own their seats and show each kind of record', async () => {
  await addFrontDeskSamples(deps)
  const appointments = await all('appointments')
  const dates = appointments.map(({ date }) => date).sort()
  expect([dates[0], dates.at(-1)]).toEqual(['2029-12-29', '2030-01-13'])
  expect(dates).toContain('2030-01-07')
  expect(appointments.filter(({ fullName }) => !fullName.startsWith('Sample'))).toEqual([])
  expect(new Set(appointments.map(({ practitioner }) => String(practitioner))).size).toBe(2)
  expect(appointments.flatMap(({ courseVisit }) => courseVisit ?? [])).toEqual([1, 2])
  expect(await all('seats')).toHaveLength(appointments.length - 1)
  expect(await all('appointments', { status: 'no-show' })).toHaveLength(1)

  const bills = await all('bills')
  expect(bills[0]).toMatchObject({ issuedOn: '2029-12-29', balancePaise: 0 })
  expect(bills.filter(({ balancePaise }) => balancePaise > 0)).toHaveLength(3)
  for (const name of ['visit-notes', 'screenings', 'waitlist', 'abandoned-payments'])
    expect(await all(name), name).toHaveLength(1)
})
