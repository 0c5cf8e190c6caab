import { readFile } from 'node:fs/promises'
import {
  DESKTOP,
  expect,
  expectAccessible,
  shoot,
  signInBrowser,
  test,
  useNewClinic,
} from '../../support/browser'
import { asCsv } from '../../support/imports'

useNewClinic()

const REGISTER = `Name,Ring on,DOB,Allergies,Address
Imported Mother,98450 77001,03/04/1985,Latex,Frazer Town
Imported Son,98450 77001,,,
Imported Stranger,12345,,,`
const POST = {
  ...{ title: 'An imported post', slug: 'Imported_Post', author: 'The clinic', published: true },
  ...{ content: '<p class="ql-align-center">Old words</p>', meta_description: 'Of old' },
  published_date: '2020-03-05 04:30:00+00',
}
const csvFile = (name, text) => ({ name, mimeType: 'text/csv', buffer: Buffer.from(text) })

test('the owner previews, corrects and imports, and an old address redirects', async ({
  page,
  site,
}) => {
  await signInBrowser(page)
  await page.goto('/admin?view=import')
  const register = page.getByRole('article', { name: 'register.csv' })
  // A choice that is made before the page's script has run does nothing.
  await expect(async () => {
    await page
      .getByLabel(/^Choose (other )?files/)
      .setInputFiles([csvFile('register.csv', REGISTER), csvFile('blogs.csv', asCsv([POST]))])
    await expect(register).toContainText('Say which column has the phone.', { timeout: 10_000 })
  }).toPass()
  await register.getByLabel('Ring on').selectOption('Phone')
  await expect(page.getByText('Answer the question about dates first.')).toBeVisible()
  await expect(register).not.toContainText(/refused/i)
  await shoot(page, 'import-question')
  await page.getByRole('button', { name: 'Day first' }).click()
  await expect(register).toContainText('2 to add · 1 refused')
  await expectAccessible(page, '.import')
  await page.setViewportSize(DESKTOP)
  await shoot(page, 'import-preview')
  expect(await site.all('patients', { phone: '+919845077001' })).toEqual([])

  await page.getByRole('button', { name: 'Import 3 rows' }).click()
  await expect(page.getByText('The import has finished.')).toBeVisible()
  await shoot(page, 'import-done')
  const download = page.waitForEvent('download')
  await register.getByRole('button', { name: 'Download the refused rows' }).click()
  expect(await readFile(await (await download).path(), 'utf8')).toContain('Imported Stranger')
  expect(await site.all('patients', { phone: '+919845077001' })).toMatchObject([
    { birthDate: '1985-04-03' },
    {},
  ])

  const moved = await page.request.get('/blog/Imported_Post', { maxRedirects: 0 })
  expect([moved.status(), moved.headers().location]).toEqual([308, '/blog/imported-post'])
  expect(await (await page.request.get('/blog/Imported_Post')).text()).toContain('Old words')
  await site.staff.delete('posts?where[slug][equals]=imported-post')
})
