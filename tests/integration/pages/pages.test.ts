import path from 'node:path'
import { createElement } from 'react'
import { prerender } from 'react-dom/static'
import { expect, test } from 'vitest'
import { migrations } from '@migrations'
import { PAGES } from '@/domain/pages/pages'
import { readServices } from '@/server/catalogue/read-services'
import { readClinic } from '@/server/clinic/read-clinic'
import { readChecklist } from '@/server/desk/read-checklist'
import { readBookingPreset } from '@/server/pages/read-booking-preset'
import { prepareDatabase } from '@/server/startup/prepare-database'
import { restClient } from '../../support/clients'
import { openClinic } from '../../support/clinic'

const clinic = await openClinic()
const { staff, deps, url } = clinic
const KEYS = Object.keys(PAGES)

/** The page's metadata and HTML, as its route gives them to a visitor. */
async function visit(key) {
  const route = await import(path.resolve(`src/app/(site)/[locale]${PAGES[key].path}/page.tsx`))
  const { prelude } = await prerender(createElement(route.default))
  const html = (await new Response(prelude).text()).replaceAll('<!-- -->', '')
  return JSON.stringify(await route.generateMetadata()) + html
}
const wholeSite = async () => (await Promise.all(KEYS.map(visit))).join()

const stored = async (key) =>
  (await staff.get(`pages?where[key][equals]=${key}&depth=0&draft=true`)).body.docs[0]
const save = async (key, data, query = '') =>
  staff.patch(`pages/${(await stored(key)).id}${query}`, data)
const saveDraft = (key, data) => save(key, { ...data, _status: 'draft' }, '?draft=true')
async function publish(key, data = {}) {
  const { status, body } = await save(key, { ...data, _status: 'published' })
  expect(status, JSON.stringify(body)).toBe(200)
}
const serviceId = async (key) => (await readServices(deps.db)).find((each) => each.key === key).id
const retire = async (key) => staff.patch(`services/${await serviceId(key)}`, { _status: 'draft' })
const presetOf = async (query) =>
  readBookingPreset(
    deps,
    { clinic: await readClinic(deps), services: await readServices(deps.db) },
    query,
  )
const aboutTitle = (title) => ({ about: { hero: { title } } })

test('each first text passes its own checks, and reads the same once it is saved', async () => {
  const before = await wholeSite()
  for (const key of KEYS) await publish(key, await stored(key))
  expect(await wholeSite()).toBe(before)
})

test('a draft is private until it is published, which is audited and refreshes the site', async () => {
  clinic.revalidatePath.mockClear()
  await saveDraft('about', { ...aboutTitle('Secret words'), seoTitle: 'Secret title' })
  // A save that names no status joins the waiting draft.
  await save('about', { keywords: 'Secret keyword' })
  expect(await visit('about')).not.toContain('Secret')
  const { id } = await stored('about')
  for (const query of ['pages?draft=true', `pages/${id}?draft=true`, 'pages/versions'])
    expect((await restClient(url).get(query)).status).toBe(403)
  expect(clinic.revalidatePath).not.toHaveBeenCalled()

  await publish('about')
  expect(await visit('about')).toMatch(/Secret title.*Secret keyword.*Secret words/s)
  expect(clinic.revalidatePath).toHaveBeenCalled()
  expect(await clinic.all('audit-log', { subject: 'pages' })).toMatchObject([{ documentId: id }])
})

test('a restored version is a draft, and takes away what was added since', async () => {
  const { id } = await stored('about')
  const [first] = (await staff.get(`pages/versions?where[parent][equals]=${id}`)).body.docs
  await publish('about', { ...aboutTitle('Second'), keywords: 'added' })
  expect((await staff.post(`pages/versions/${first.id}`)).status).toBe(200)
  expect(await stored('about')).toMatchObject({ ...aboutTitle('About Us'), keywords: null })
  expect(await visit('about')).toContain('Second')
})

test('a page cannot be unpublished, duplicated or made into another', async () => {
  const { id } = await stored('about')
  expect((await save('about', { _status: 'draft' })).body.errors[0].message).toContain(
    'cannot be unpublished',
  )
  expect((await staff.post(`pages/${id}/duplicate`)).status).toBeGreaterThanOrEqual(400)
  await publish('about', { key: 'home', name: 'Other' })
  expect(await stored('about')).toMatchObject({ id, name: 'About Us' })
  expect(await clinic.all('pages', { _status: 'published' })).toHaveLength(KEYS.length)
})

test.each([
  [' ', 'Write something here'],
  ['x'.repeat(81), 'Shorten this'],
  ['Care in {town}', '{town} is not known'],
  ['Care in {city', 'no partner'],
])('the heading “%s” is kept as a draft, and refused with the reason', async (title, reason) => {
  expect((await saveDraft('about', aboutTitle(title))).status).toBe(200)
  const { status, body } = await save('about', { _status: 'published' })
  expect([status, JSON.stringify(body)]).toEqual([400, expect.stringContaining(reason)])
})

test('a long policy in Urdu is saved whole', async () => {
  const sections = Array(12).fill({ title: 'شرائط', text: 'علاج '.repeat(1000) })
  await publish('terms', { terms: { sections } })
  expect((await stored('terms')).terms.sections).toMatchObject(sections)
})

test('an upgrade leaves the owner’s words alone', async () => {
  await publish('about', aboutTitle('Ours'))
  const before = await clinic.all('pages')
  await deps.db.mongo
    .collection('payload-migrations')
    .insertMany(migrations.map(({ name }) => ({ name, batch: 1 })))
  await prepareDatabase(deps, migrations)
  expect(await clinic.all('pages')).toEqual(before)
})

test('the text follows the place, the fee and the doctor’s name', async () => {
  expect(await wholeSite()).toMatch(/Bangalore.*₹299/s)
  await staff.post('globals/clinic', {
    address: { area: 'Tolichowki', city: 'Hyderabad' },
    doctor: { name: 'Dr. Sample' },
  })
  await staff.post('globals/schedule', { feePaise: 0 })
  expect(await wholeSite()).not.toMatch(/Bangalore|Frazer Town|₹299|\{\w+\}/)
  expect(await visit('cupping')).toContain('Cupping Therapy in Hyderabad')
  expect(await visit('home')).toMatch(/Dr. Sample’s experience.*Free to book/s)
})

test('the policies follow the deadline, and ask for no notice shorter than it', async () => {
  expect(await visit('refund')).toMatch(/free until 12 hours before.*at least 24 hours/)
  await staff.post('globals/schedule', { freeChangeHours: 48 })
  for (const key of ['terms', 'refund']) {
    const html = await visit(key)
    expect(html).toContain('free until 48 hours before')
    expect(html).not.toMatch(/12 hours|courtesy/)
  }
})

test('a sentence that names an empty setting is left out, and markup stays text', async () => {
  await staff.post('globals/schedule', { feePaise: 0 })
  const text = 'Pay { Fee } first. Come to {area}.\r\n\r\n• <b>One</b>\n- Two'
  await publish('terms', { terms: { sections: [{ title: 'Ours', text }] } })
  expect(await visit('terms')).toMatch(/<p>Come to Frazer Town.<\/p><ul.*&lt;b&gt;One.*Two<\/li>/)
})

test('a section with no rows is hidden, with the link to it', async () => {
  await publish('benefits', { benefits: { reasons: { points: [] } } })
  await publish('unani', { unani: { treatments: { cards: [] } } })
  await publish('detox', { detox: { journey: { steps: [] }, questions: { points: [] } } })
  expect(await visit('benefits')).not.toContain('What they look for')
  expect(await visit('home')).not.toContain('Why people come for the cups')
  expect(await visit('unani')).not.toMatch(/#treatments|like to talk about/)
  expect(await visit('detox')).not.toMatch(/how-it-works|Frequently asked/)
})

test('Book books the page’s service, at its own price, until it is retired', async () => {
  // Links to a Sunnah day have a test of their own.
  const booking = async (key) => [...new Set((await visit(key)).match(/\/booking[^"&]*(?=")/g))]
  expect(await booking('cupping')).toEqual(['/booking?service=cupping'])
  expect(await booking('benefits')).toEqual(['/booking?service=cupping'])
  const change = { pricePaise: 75000, minutes: 45, _status: 'published' }
  await staff.patch(`services/${await serviceId('cupping')}`, change)
  expect(await visit('cupping')).toContain('45 min · ₹750')

  await retire('cupping')
  expect(await booking('cupping')).toEqual(['/booking'])
  await publish('cupping')
})

test.each(['home', 'cupping'])(
  '%s links to the next Sunnah days, but not to a Friday',
  async (key) => {
    const html = await visit(key)
    expect(html.match(/(?<=\/booking\?service=cupping&amp;date=)[\d-]+/g)).toEqual([
      '2030-01-21',
      '2030-01-23',
      '2030-02-20',
      '2030-02-24',
    ])
    expect(html).toContain('Friday, 25 January')
  },
)

test('a treatment card books its own service or the page’s, and goes when its own is retired', async () => {
  const { cards } = (await stored('unani')).unani.treatments
  const service = await serviceId('diet-plans')
  const added = { id: 'meals', title: 'Meal planning', text: 'A talk.', category: 'metabolic ' }
  const edit = { unani: { treatments: { cards: [...cards, { ...added, service }] } } }
  await saveDraft('unani', edit)
  expect(await presetOf({ treatment: 'meals' })).toEqual({})
  expect((await staff.delete(`services/${service}`)).status).toBe(409)

  await publish('unani')
  expect(await presetOf({ treatment: 'meals' })).toMatchObject({ service: 'Personal Diet Plans' })
  expect(await presetOf({ treatment: 'diabetes' })).toEqual({
    service: 'Unani Consultation',
    notes: 'I would like to ask about: Diabetes',
  })
  const html = await visit('unani')
  expect(html).toContain('60 min · ₹2,500')
  expect(html.match(/metabolic ?<\/button>/gi)).toHaveLength(1)

  await retire('diet-plans')
  expect(await visit('unani')).not.toContain('Meal planning')
  expect(await visit('regimen')).not.toContain('/service/diet-plans')
})

test('a programme shows its service’s hours only while it offers that service', async () => {
  expect(await visit('regimen')).toMatch(/service=greek-regimen.*Greek regimen hours/s)
  await retire('greek-regimen')
  expect(await visit('regimen')).toMatch(/service=unani-consultation.*Opening hours/s)
})

test('the launch checklist links to the editors, and keeps an earlier review', async () => {
  await staff.post('globals/clinic', { launchReviewed: ['clinical'] })
  const { reviews } = await readChecklist(deps)
  expect(reviews.map(({ key }) => key)).not.toContain('clinical')
  expect(reviews.find(({ key }) => key === 'policies').links).toContainEqual({
    label: 'Privacy Policy',
    href: `/admin/collections/pages/${(await stored('privacy')).id}`,
  })
})
