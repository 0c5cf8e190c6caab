import { expect, test } from 'vitest'
import { whyNoTimes } from '@/domain/schedule/availability'
import { readServices } from '@/server/catalogue/read-services'
import { readSunnahDays } from '@/server/schedule/read-sunnah-days'
import { trpcClient } from '../../support/clients'
import { openClinic } from '../../support/clinic'
import { teamOf } from '../../support/team'

const clinic = await openClinic()
const { staff, deps, patient } = clinic
const { set, hire, addService, saved } = teamOf(clinic)
const { availability } = trpcClient(clinic.url)

const HIJAMA = { service: 'Wet Cupping (Hijama)' }
// Umm al-Qura's Ramadan 1451 begins on 5 January 2030.
const [MONDAY_17TH, WEDNESDAY_19TH, FRIDAY_21ST] = ['2030-01-21', '2030-01-23', '2030-01-25']

const marked = async (asker) =>
  (await availability.window.query(asker)).days.flatMap(({ date, sunnahDay }) =>
    sunnahDay ? [[date, sunnahDay]] : [],
  )
const onPages = async () => readSunnahDays(deps, await readServices(deps.db))

test('the window marks them for Hijama, for a move of it, and for what the owner ticks', async () => {
  const days = await marked(HIJAMA)
  expect(days).toHaveLength(9)
  expect(days.slice(0, 3)).toEqual([
    [MONDAY_17TH, 17],
    [WEDNESDAY_19TH, 19],
    [FRIDAY_21ST, 21],
  ])
  expect(await marked({ token: (await patient(HIJAMA).book()).token })).toEqual(days)
  expect(await marked({ service: 'Unani Consultation' })).toEqual([])
  expect(await marked({})).toEqual([])

  await addService('Head Cupping', 30, { sunnahDays: true })
  expect(await marked({ service: 'Head Cupping' })).toEqual(days)
})

test('they follow the local sighting as soon as it is saved', async () => {
  expect((await marked(HIJAMA))[0]).toEqual([MONDAY_17TH, 17])
  await set({ hijriAdjustment: 1 })
  expect((await marked(HIJAMA))[0]).toEqual(['2030-01-22', 17])
})

test('a page lists the next six, and says which cannot be booked', async () => {
  await hire('Lady Doctor', 'woman', { leave: [{ from: WEDNESDAY_19TH }] })
  const { service, days } = await onPages()
  expect(service.label).toBe('Cupping Therapy')
  expect(days).toHaveLength(6)
  expect(days.slice(0, 3).map((day) => [day.date, whyNoTimes(day)])).toEqual([
    [MONDAY_17TH, null],
    [WEDNESDAY_19TH, 'Not available'],
    [FRIDAY_21ST, 'Closed'],
  ])
})

test('a page lists none once no service that can be booked online has the tick', async () => {
  const ticked = (await readServices(deps.db)).filter(({ sunnahDays }) => sunnahDays)
  for (const { id, label } of ticked) {
    const change = label === HIJAMA.service ? { bookableOnline: false } : { sunnahDays: false }
    saved(await staff.patch(`services/${id}`, change))
  }
  expect(await onPages()).toBeNull()
})
