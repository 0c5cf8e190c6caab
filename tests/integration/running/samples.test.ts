import { expect, test } from 'vitest'
import { addFrontDeskSamples } from '@scripts/samples/front-desk-samples'
import { openClinic } from '../../support/clinic'

const clinic = await openClinic()

test('a trial’s week of samples begins today, is marked, and owns its seats', async () => {
  await addFrontDeskSamples(clinic.deps)
  const appointments = await clinic.all('appointments')
  expect(new Set(appointments.map(({ date }) => date.slice(8)))).toEqual(
    new Set(['07', '08', '09', '10', '12', '13']),
  )
  expect(appointments.filter(({ fullName }) => !fullName.startsWith('Sample'))).toEqual([])
  expect(await clinic.all('bills')).toMatchObject([
    { balancePaise: 0 },
    { balancePaise: 25000 },
    { balancePaise: 200000 },
  ])
  expect(appointments.flatMap(({ courseVisit }) => courseVisit ?? [])).toEqual([1, 2])
  expect(await clinic.all('seats')).toHaveLength(appointments.length)
})
