import { clinicClock, formatTime } from '@/domain/clinic-time'
import {
  DESKTOP,
  expect,
  expectNoSidewaysScroll,
  expectToast,
  shoot,
  signInToAdmin,
  test,
  useNewClinic,
} from '../support/browser'

useNewClinic()

test('the owner edits a page, previews it, publishes it and restores the first text', async ({
  page,
  request,
  site,
}) => {
  const live = async () => (await request.get('/benefits')).text()
  const heading = page.locator('#field-benefits__hero__title')
  const publish = page.getByRole('button', { name: 'Publish changes' })
  const [first] = await site.all('_pages_versions', { 'version.key': 'benefits' })
  await page.setViewportSize(DESKTOP)
  await signInToAdmin(page)
  await page.goto('/admin/collections/pages')
  await page.getByRole('row', { name: 'Benefits' }).getByRole('link', { name: 'Edit' }).click()
  await page.locator('form[data-form-ready=true]').waitFor()
  await expect(publish, 'opening changes nothing').toBeDisabled()
  await page.locator('.page-section .collapsible__toggle').first().click()
  await page.locator('#live-preview-toggler').click()

  await heading.fill('We cure diabetes in {city}')
  await expect(page.getByRole('region', { name: 'Read these again' })).toContainText('We cure')
  await heading.fill('Our rooms in {city}')
  await expect(page.frameLocator('#live-preview-iframe').locator('h1')).toHaveText(
    'Our rooms in Bangalore',
  )
  await shoot(page, 'page-editor-1280', false)
  expect(await live()).not.toContain('Our rooms in')
  const preview = await request.get(`/preview/page/${first.parent}`)
  expect([preview.status(), (await preview.text()).includes('Our rooms in')]).toEqual([404, false])

  await publish.click()
  await expectToast(page, 'Published')
  expect(await live()).toContain('Our rooms in Bangalore')

  await page.goto(`/admin/collections/pages/${first.parent}/versions/${first._id}`)
  await expect(page.locator('.version-pill-label-date').last()).toContainText(
    formatTime(clinicClock(first.updatedAt).time),
  )
  await page.setViewportSize({ width: 360, height: 740 })
  await page.getByRole('button', { name: 'Restore this version' }).click()
  await page.locator('#confirm-action').click()
  await expect(heading).toHaveValue('Benefits of Hijama Therapy')
  await expect(page.locator('.live-preview-window'), 'a phone shows the form').toBeHidden()
  expect(await live()).toContain('Our rooms in Bangalore')
  await publish.click()
  await expect.poll(live).not.toContain('Our rooms in')
})

test('a long word on a card or in the footer does not widen the home page', async ({
  page,
  site,
}) => {
  const { id, home } = (await site.staff.get('pages?where[key][equals]=home&depth=0')).body.docs[0]
  const long = structuredClone(home)
  for (const { facts } of long.programmes.cards) facts[1].text = 'W'.repeat(20)
  await site.staff.patch(`pages/${id}`, { home: long, _status: 'published' })
  const [{ _id, shortName }] = await site.all('services', { key: 'oil-massage' })
  await site.staff.patch(`services/${_id}`, { shortName: 'M'.repeat(40) })
  await page.goto('/')
  await site.staff.patch(`services/${_id}`, { shortName })
  await site.staff.patch(`pages/${id}`, { home, _status: 'published' })
  await expect(page.getByText('W'.repeat(20))).toHaveCount(2)
  await expectNoSidewaysScroll(page)
})

test('Back keeps the treatment filter, and the bar’s Book keeps a programme’s form', async ({
  page,
}) => {
  const book = page
    .getByRole('complementary', { name: 'Book, call or chat' })
    .locator('[data-book]')
  const metabolic = page.getByRole('button', { name: 'Metabolic' })
  await page.goto('/unani-healthcare')
  await expect(book).toHaveAttribute('href', '/booking?service=unani-consultation')
  await page.getByRole('link', { name: 'Find your concern' }).click()
  await metabolic.click()
  await page.getByRole('link', { name: 'Book a consultation: Diabetes' }).click()
  await page.waitForURL(/treatment=diabetes/)
  await page.goBack()
  await expect(metabolic).toHaveAttribute('aria-pressed', 'true')

  await page.getByRole('contentinfo').getByRole('link', { name: 'Full Body Detox' }).click()
  await expect(book).toHaveAttribute('href', '#booking-form')
  await book.click()
  const name = page.getByLabel('Full Name')
  await name.fill('Test Patient')
  await page.getByRole('heading', { level: 1 }).scrollIntoViewIfNeeded()
  await book.click()
  await expect(page.locator('#booking-form')).toBeInViewport()
  await expect(name).toHaveValue('Test Patient')
})
