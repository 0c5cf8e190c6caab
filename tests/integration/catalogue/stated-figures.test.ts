import { expect, test } from 'vitest'
import { disagrees, figuresIn } from '@/domain/catalogue/stated-figures'
import { readChecklist } from '@/server/desk/read-checklist'
import { readStatedFigures } from '@/server/pages/read-stated-figures'
import { openClinic } from '../../support/clinic'

const clinic = await openClinic()
const { deps, staff } = clinic

const idOf = async (key) => (await clinic.all('services', { key }))[0]._id.toHexString()
const change = async (key, data) => staff.patch(`services/${await idOf(key)}`, data)
const review = async () => (await readChecklist(deps)).reviews.find(({ key }) => key === 'figures')

test.each([
  ['A 45–60 minute session, or 60 to 90 minutes, for Rs. 1,500.', []],
  ['Come 15 minutes early. Cups stay for 5 to 15 minutes. ₹1,749 with steam.', []],
  [
    'A 30-minute talk, half an hour, or 75 to 90 mins',
    ['30-minute', 'half an hour', '75 to 90 mins'],
  ],
  ['Only ₹999, or Rs 1,200/-', ['₹999', 'Rs 1,200']],
])('beside an hour at ₹1,500, “%s” differs in %j', (text, differing) => {
  const service = { minutes: 60, pricePaise: 150000, withSteamPaise: 174900 }
  expect(figuresIn(text).filter((figure) => disagrees(figure, service))).toEqual(differing)
})

test('a programme’s length is found on its own page and on its card at home', async () => {
  const id = await idOf('greek-regimen')
  const stated = (await readStatedFigures(deps.db)).filter(({ serviceId }) => serviceId === id)
  expect(new Set(stated.map(({ pageName }) => pageName))).toEqual(
    new Set(['Home', 'Greek Regimen Therapy']),
  )
})

test('the launch checklist asks about a length until the page and the service agree', async () => {
  expect(await review()).toMatchObject({
    text: expect.stringContaining('“30 minutes” for Full Body Detox Consultation'),
    links: [{ href: `/admin/collections/services/${await idOf('detox-consultation')}` }],
  })
  await change('detox-consultation', { minutes: 30 })
  expect(await review()).toBeUndefined()
  await change('greek-regimen', { minutes: 45 })
  expect((await review()).links).toMatchObject([{ label: 'Greek Regimen Therapy' }])
})
