import { expect, test } from 'vitest'
import { readCatalogue } from '@/server/catalogue/read-catalogue'
import { readClinic } from '@/server/clinic/read-clinic'
import { readChecklist } from '@/server/desk/read-checklist'
import { openClinic } from '../../support/clinic'

const clinic = await openClinic()
const { deps, patient, staff } = clinic

const idOf = async (key) => (await clinic.all('services', { key }))[0]._id.toHexString()
const settle = async (key, choice) =>
  staff.post('services/settle-price', { id: await idOf(key), ...choice })
const catalogue = async () => readCatalogue(deps, await readClinic(deps))
const unsettled = async () =>
  (await readChecklist(deps)).pricePairs.map(({ page, chart }) => [page.label, chart.label])
const DRY = ['Dry Cupping', 'Dry Cupping Massage']
const WET = ['Wet Cupping (Hijama)', 'Wet Cupping']

test('a clinic that ticked off the old review is still asked', async () => {
  await staff.post('globals/clinic', { launchReviewed: ['prices'] })
  expect(await unsettled()).toEqual([DRY, WET])
})

test.each([99900, 150000])(
  'choosing %i paise leaves one service with both labels',
  async (pricePaise) => {
    expect((await settle('dry-cupping', { pricePaise })).status).toBe(200)
    const { pages, chart } = await catalogue()
    const one = { label: 'Dry Cupping', pricePaise, withSteamPaise: 174900 }
    expect([pages[0], chart[0].rows[0]]).toMatchObject([
      one,
      { ...one, path: '/service/dry-cupping' },
    ])
    expect(chart.map(({ rows }) => rows.length)).toEqual([5, 4, 2])
    expect(await unsettled()).toEqual([WET])
    expect(await patient({ service: 'Dry Cupping Massage' }).book()).toMatchObject({
      service: 'Dry Cupping',
    })
    expect((await settle('dry-cupping', { pricePaise })).status).toBe(409)
  },
)

test('whoever gave the chart’s therapy gives the merged one', async () => {
  const services = [await idOf('basic-wet-cupping')]
  await staff.post('practitioners', { name: 'Test Practitioner', sex: 'man', services })
  await settle('wet-cupping', { pricePaise: 99900 })
  expect(await patient({ service: WET[0] }).book()).toMatchObject({ status: 'confirmed' })
  const [{ services: offered }] = await clinic.all('practitioners')
  expect(offered.map(String)).toEqual([await idOf('wet-cupping')])
  expect((await clinic.all('audit-log', { subject: 'services' }))[0].detail).toContain(
    'pricePaise: 99900',
  )
})

test('a practitioner whose one service is retired is not taken to give them all', async () => {
  const services = [await idOf('leech-therapy')]
  const { doc } = (
    await staff.post('practitioners', { name: 'Test Practitioner', sex: 'man', services })
  ).body
  await staff.patch(`services/${services[0]}`, { _status: 'draft' })
  expect((await staff.delete(`services/${services[0]}`)).status).toBe(409)
  const saved = await staff.patch(`practitioners/${doc.id}?depth=0`, { about: 'Kind', services })
  expect(saved.body.doc.services).toEqual(services)
})

test('settling publishes no waiting draft, and that draft does not undo it', async () => {
  const path = `services/${await idOf('wet-cupping')}`
  const { doc } = (await staff.patch(`${path}?draft=true`, { summary: 'Private' })).body
  await settle('wet-cupping', { pricePaise: 99900 })
  expect((await catalogue()).pages[1].summary).toMatch(/^The classical Hijama/)
  expect((await staff.patch(`${path}?draft=true&revision=${doc.revision}`, doc)).status).toBe(409)

  await staff.patch(path, { _status: 'published' })
  const { pages, chart } = await catalogue()
  expect(pages[1]).toMatchObject({ summary: 'Private', pricePaise: 99900 })
  expect(chart[1].rows[0]).toMatchObject({ label: WET[0] })
  expect(await patient({ service: WET[1] }).book()).toMatchObject({ service: WET[0] })
})

test('both can be kept, under names that tell them apart', async () => {
  for (const [pageLabel, chartLabel] of [
    ['Hijama', ' hijama'],
    ['Hijama', 'Leech Therapy'],
    ['Hijama', ' '],
    WET,
  ])
    expect((await settle('wet-cupping', { pageLabel, chartLabel })).status).toBe(400)
  expect((await settle('wet-cupping', { pricePaise: 1 })).status).toBe(409)
  expect(await unsettled()).toEqual([DRY, WET])

  await settle('wet-cupping', { pageLabel: 'Full Hijama', chartLabel: 'Hijama, five cups' })
  const { pages, chart } = await catalogue()
  expect([pages[1], chart[1].rows[0]]).toMatchObject([
    { label: 'Full Hijama', pricePaise: 200000 },
    { label: 'Hijama, five cups', pricePaise: 99900 },
  ])
  expect(await patient({ service: WET[0] }).book()).toMatchObject({ service: 'Full Hijama' })

  const id = await idOf('basic-wet-cupping')
  const { docs } = (await staff.get(`services/versions?where[parent][equals]=${id}`)).body
  await staff.post(`services/versions/${docs.at(-1).id}`, {})
  await staff.patch(`services/${id}`, { _status: 'published' })
  expect(await unsettled()).toEqual([DRY])
})

test('retiring one of a pair, or giving both one price, settles it too', async () => {
  await staff.patch(`services/${await idOf('dry-cupping-massage')}`, { _status: 'draft' })
  await staff.patch(`services/${await idOf('wet-cupping')}`, { pricePaise: 99900 })
  expect(await unsettled()).toEqual([])
})
