import { expect, test } from 'vitest'
import { hasServicePage, readCatalogue, readServiceLinks } from '@/server/catalogue/read-catalogue'
import { readServices } from '@/server/catalogue/read-services'
import { readClinic } from '@/server/clinic/read-clinic'
import { refusal, restClient } from '../../support/clients'
import { openClinic } from '../../support/clinic'

const clinic = await openClinic()
const { deps, staff } = clinic

const idOf = async (key) => (await clinic.all('services', { key }))[0]._id.toHexString()
const publish = async (key, change) =>
  staff.patch(`services/${await idOf(key)}`, { ...change, _status: 'published' })
const catalogue = async () => readCatalogue(deps, await readClinic(deps))
const pageAt = async (slug) => (await catalogue()).pages.find(({ slugs }) => slugs.includes(slug))
const chart = async () =>
  Object.fromEntries(
    (await catalogue()).chart.map(({ title, rows }) => [
      title,
      rows.map(({ label, pricePaise, withSteamPaise }) =>
        [label, pricePaise / 100, withSteamPaise / 100].filter(Boolean).join(' '),
      ),
    ]),
  )
const FIRE = { label: 'Fire Cupping', minutes: 45, pricePaise: 80000, _status: 'published' }

test('a new site has the first prices and lengths', async () => {
  expect(Object.entries(await chart())).toEqual([
    [
      'Massage and dry cupping',
      [
        ...['Dry Cupping Massage 999 1749', 'Sports Gun Massage 999 1749'],
        ...['Sports Scraping 1999 2749', 'Sports Combo 2499 2999', 'Facial Massage 499'],
      ],
    ],
    [
      'Wet cupping (Hijama)',
      [
        ...['Wet Cupping 999', 'Unlimited Wet Cupping 1499'],
        ...['Unlimited Dry & Wet Cupping with Scraping 2499', 'Facial Wet Cupping 749'],
      ],
    ],
    ['Add-ons', ['Dry Cup 99', 'Wet Cup 149']],
  ])
  const { pages } = await catalogue()
  expect(pages.map(({ slug, duration, pricePaise }) => [slug, duration, pricePaise / 100])).toEqual(
    [
      ['dry-cupping', '45–60 minutes', 1500],
      ['wet-cupping', '60–75 minutes', 2000],
      ['sports-massage', '60–75 minutes', 2500],
      ['deep-tissue-massage', '60–90 minutes', 2200],
      ['leech-therapy', '60–90 minutes', 3500],
      ['steam-bath', '30–45 minutes', 1200],
      ['diet-plans', '60 minutes', 2500],
      ['oil-massage', '60–90 minutes', 2000],
    ],
  )
})

test('every first service can be published again as it is', async () => {
  const before = await catalogue()
  for (const { key } of await clinic.all('services'))
    expect((await publish(key, {})).status, key).toBe(200)
  expect(await catalogue()).toEqual(before)
})

test('a name, a length and a price are enough, and a slug adds a page', async () => {
  const { status, body } = await staff.post('services', FIRE)
  expect([status, (await catalogue()).pages.length]).toEqual([201, 8])
  expect((await readServices(deps.db)).at(-1).label).toBe('Fire Cupping')
  expect(Object.entries(await chart()).slice(2)).toEqual([
    ['Other therapies', ['Fire Cupping 800']],
    ['Add-ons', expect.anything()],
  ])

  const change = { slug: 'fire-cupping', chartHeading: ' wet CUPPING (hijama)' }
  await staff.patch(`services/${body.doc.id}`, change)
  expect((await chart())['Wet cupping (Hijama)']).toContain('Fire Cupping 800')
  expect(await pageAt('fire-cupping')).toMatchObject({
    duration: '45 minutes',
    bookingHref: `/booking?service=${body.doc.id}`,
    seo: { title: 'Fire Cupping in Bangalore', description: expect.stringContaining('Fire') },
  })
  expect(await readServiceLinks(deps.db)).toContainEqual({
    ...{ href: '/service/fire-cupping', label: 'Fire Cupping' },
    ...{ inMenu: true, inFooter: true },
  })
})

test.each([
  [' Fire  Cupping! ', 'fire-cupping'],
  ['/service/fire-cupping/', 'fire-cupping'],
  ['https://clinic.example/service/Fire-Cupping?utm_source=x', 'fire-cupping'],
  [`clinic.example/service/${encodeURIComponent('ಹಿಜಾಮಾ')}`, 'ಹಿಜಾಮಾ'],
  ['100% herbal', '100-herbal'],
  ['  ', null],
])('the address “%s” is taken as %s', async (slug, meant) => {
  expect((await staff.post('services', { ...FIRE, slug })).body.doc.slug).toBe(meant)
})

test('an earlier address stays with its service, and a clash says whose it is', async () => {
  await publish('steam-bath', { slug: 'hammam' })
  expect(await pageAt('steam-bath')).toMatchObject({ path: '/service/hammam' })
  expect(await hasServicePage(deps.db, 'steam-bath')).toBe(true)

  for (const [slug, reason] of [
    ['Hammam', 'the address of “Steam Bath Therapy”'],
    ['steam-bath', 'an earlier address of “Steam Bath Therapy”'],
    ['???', 'Use letters or digits'],
  ]) {
    const { status, body } = await staff.post('services', { ...FIRE, slug })
    expect([status, body.errors[0].data.errors]).toMatchObject([
      400,
      [{ path: 'slug', message: expect.stringContaining(reason) }],
    ])
  }
  expect((await publish('steam-bath', { slug: 'steam-bath' })).status).toBe(200)
  await publish('steam-bath', { slug: '' })
  expect(await hasServicePage(deps.db, 'hammam')).toBe(false)
})

test('of two that are published at one address at once, one gets it', async () => {
  const answers = await Promise.all(
    ['A', 'B', 'C'].map((label) => staff.post('services', { ...FIRE, label, slug: 'fire' })),
  )
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 400, 400])
})

test('a draft shows nowhere, not even once its service is retired', async () => {
  const [before, links] = [await catalogue(), await readServiceLinks(deps.db)]
  const id = await idOf('leech-therapy')
  const secret = { label: 'Secret', slug: 'secret', summary: 'Secret', onChart: true }
  await staff.patch(`services/${id}?draft=true`, secret)
  await staff.post('services?draft=true', { ...secret, _status: 'draft' })
  expect([await catalogue(), await readServiceLinks(deps.db)]).toEqual([before, links])

  const visitor = restClient(clinic.url)
  const paths = ['services?limit=100', 'services?draft=true&limit=100', 'services/versions']
  const seen = async () =>
    JSON.stringify(
      await Promise.all([...paths, `services/${id}?draft=true`].map((path) => visitor.get(path))),
    )
  expect(await seen()).not.toMatch(/secret/i)

  await staff.patch(`services/${id}`, { _status: 'draft' })
  expect(await seen()).not.toMatch(/secret/i)
  expect((await refusal(clinic.patient({ service: 'Leech Therapy' }).press())).message).toMatch(
    /^Leech Therapy cannot be booked/,
  )
  for (const slug of ['secret', 'leech-therapy'])
    expect([await hasServicePage(deps.db, slug), await pageAt(slug)]).toEqual([false, undefined])
})

test('a duplicate is a draft with the words, and with no address or name of the original', async () => {
  const { doc } = (await staff.post(`services/${await idOf('wet-cupping')}/duplicate`, {})).body
  expect(doc).toMatchObject({ label: 'Wet Cupping (Hijama) (copy)', slug: null, _status: 'draft' })
  await staff.patch(`services/${doc.id}`, { slug: 'copy', _status: 'published' })
  expect(await pageAt('copy')).toMatchObject({
    key: doc.id,
    slugs: ['copy'],
    about: (await pageAt('wet-cupping')).about,
  })
  expect(await clinic.patient({ service: 'Wet Cupping (Hijama)' }).book()).toMatchObject({
    service: 'Wet Cupping (Hijama)',
  })
})

test('the pages name the clinic’s own city', async () => {
  await staff.post('globals/clinic', { address: { city: 'Hyderabad' } })
  const pages = JSON.stringify((await catalogue()).pages)
  expect(pages).toContain('Dry Cupping in Hyderabad')
  expect(pages).not.toContain('Bangalore')
})
