import {
  DESKTOP,
  expect,
  expectAccessible,
  expectToast,
  scriptKilobytes,
  shoot,
  signInBrowser,
  test,
  useNewClinic,
} from '../support/browser'
import { describePicture, fileUpload, phonePhoto, plainPicture } from '../support/picture'
import { publishable } from '../support/posts'

useNewClinic()

const jpeg = (name, buffer) => ({ name, mimeType: 'image/jpeg', buffer })

// Other files on this worker expect an empty blog, and the drawings.
test.afterEach(async ({ site }) => {
  await site.staff.post('globals/clinic', { doctor: { photo: null }, photos: [] })
  await site.staff.delete('posts?where[tags][equals]=pictured')
})

test('staff edit, replace, upload and delete pictures', async ({
  page,
  request,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/status of (400|409).*api\/media/)
  const stored = async (alt) =>
    (await site.staff.get(`media?where[alt][equals]=${alt}`)).body.docs[0]
  const served = async ({ url }) => describePicture(await (await request.get(url)).body())
  const press = (name) => page.getByRole('button', { name, exact: true }).last().click()
  const save = () =>
    Promise.all([
      page.waitForResponse((response) => /\/api\/media(\/\w+)?\?/.test(response.url())),
      press('Save'),
    ])
  const formReady = () => page.locator('form[data-form-ready=true]').waitFor()
  await page.setViewportSize(DESKTOP)
  await signInBrowser(page)

  await page.goto('/admin/collections/media/create')
  await formReady()
  await page
    .locator('input[type=file]')
    .setInputFiles(jpeg('doctor.jpg', await phonePhoto({ portrait: true })))
  await page.getByLabel('Description').fill('Doctor')
  await press('Edit Image')
  await press('Apply Changes')
  await save()
  await page.waitForURL(/media\/[\da-f]{24}/)
  const clean = { format: 'webp', exif: undefined, width: 1800, top: 'red' }
  expect(await served(await stored('Doctor'))).toEqual({ ...clean, height: 2400, bottom: 'blue' })

  await page.locator('.file-details').waitFor()
  await formReady()
  await press('Edit Image')
  await expect(page.locator('[name="Height (px)"]')).toHaveValue('2400')
  await page.locator('[name="Height (px)"]').fill('1000')
  await page.locator('[name="Y %"]').fill('10')
  await shoot(page, 'edit-image', false)
  await press('Apply Changes')
  await save()
  const cropped = await stored('Doctor')
  expect(await served(cropped)).toEqual({ ...clean, height: 1000, bottom: 'red' })
  expect(cropped.focalY).toBe(24)
  await expect(page.locator('.file-details')).toContainText('1800x1000')

  await page.locator('.file-details__remove').click()
  await page.locator('input[type=file]').setInputFiles(jpeg('torn.jpg', Buffer.from('torn')))
  await expect(page.getByRole('button', { name: 'Edit Image' })).toBeHidden()
  await save()
  await expectToast(page, 'This file is damaged')
  await shoot(page, 'replace-refused', false)
  expect(await stored('Doctor')).toEqual(cropped)
  await page.locator('.file-details__remove').click()
  const green = await plainPicture('green', 1920, 1080).jpeg().toBuffer()
  await page.locator('input[type=file]').setInputFiles(jpeg('doctor.jpg', green))
  await save()
  const doctor = await stored('Doctor')
  expect(await served(doctor)).toMatchObject({ top: 'green' })

  await site.staff.post('globals/clinic', { doctor: { photo: doctor.id } })
  await page.locator('.doc-controls__popup button').first().click()
  await page.locator('#action-delete').click()
  await press('Confirm')
  await expectToast(page, /was not deleted, because it is used in Clinic.*\(Doctor\)/)

  await page.goto('/admin/collections/media?search=doctor')
  await press('Bulk Upload')
  const heic = Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic', 'latin1')
  await page
    .locator('.bulk-upload--add-files input[type=file]')
    .setInputFiles([
      jpeg('doctor.jpg', green),
      { name: 'phone.heic', mimeType: 'image/heic', buffer: heic },
      jpeg('heavy.jpg', Buffer.alloc(15 * 1024 * 1024 + 1)),
      jpeg('doctor.jpg', green),
    ])
  await page.getByRole('textbox', { name: 'Description' }).fill('Leaves')
  await press('Save')
  for (const words of ['Successfully saved 2 files', 'Failed to save 2 files'])
    await expectToast(page, words)
  for (const words of ['This is a HEIC photo', 'A picture can be 15 MB at most'])
    await expect(page.locator('[data-sonner-toast]', { hasText: words })).toBeAttached()
  await shoot(page, 'bulk-upload', false)

  await page.goto('/admin/collections/media?search=doctor')
  await expect(page.locator('tbody tr')).toHaveCount(3)
  await page.locator('#select-all').check()
  await press('Delete')
  await press('Confirm')
  await expectToast(page, 'Deleted 2 Pictures')
  await expectToast(page, /used in Clinic.*\(Doctor\)/)
  await expect(page.locator('tbody tr')).toHaveCount(1)
  await shoot(page, 'bulk-delete', false)
})

test('readers get framed photos, search by the start of a word, and share', async ({
  page,
  context,
  request,
  site,
}) => {
  const form = fileUpload(await phonePhoto(), 'room.jpg', { alt: 'Room', focalX: 60, focalY: 20 })
  const picture = (await site.staff.post('media', form)).body.doc
  await site.staff.post('globals/clinic', { doctor: { photo: picture.id } })
  const publish = async (title, rest = {}) =>
    (await site.staff.post('posts', publishable(title, { tags: ['pictured'], ...rest }))).body.doc
  for (let number = 1; number <= 9; number++) await publish(`ಚಿಕಿತ್ಸೆಗೆ ಮೊದಲು ${number}`)
  const title = 'ಹಿಜಾಮಾ ಚಿಕಿತ್ಸೆಯ ನಂತರ ಏನು ತಿನ್ನಬೇಕು'
  const post = await publish(title, { featuredUpload: picture.id, publishedDate: '2024-01-05' })

  await page.goto('/about')
  const portrait = page.getByRole('img', { name: 'Room' })
  await portrait.scrollIntoViewIfNeeded()
  await expect(portrait).toHaveCSS('object-position', '75% 20%')
  const { height } = await portrait.boundingBox()
  await expect
    .poll(() => portrait.evaluate((image) => image.naturalHeight))
    .toBeGreaterThanOrEqual(height)

  await page.goto(`/blog/search?q=${encodeURIComponent('ಚಿಕಿತ್ಸೆ')}`)
  await expect(page.getByText('Showing 1 to 9 of 10 posts')).toBeVisible()
  await page.getByRole('link', { name: 'Next' }).click()
  await expect(page.getByText('Showing the last of 10 posts')).toBeVisible()
  await shoot(page, 'search-360')

  // Chromium on Linux has no share sheet.
  await context.addInitScript(() => (navigator.share = async (data) => void (window.shared = data)))
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  const url = `${site.url}/p/${post.id}`
  await page.goto(url)
  await expect(page).toHaveURL(`/blog/${encodeURIComponent(post.slug)}`)
  await page.getByRole('button', { name: 'Share', exact: true }).click()
  expect(await page.evaluate(() => window.shared)).toEqual({ title, url })
  await expect(page.getByRole('article').getByRole('link', { name: 'WhatsApp' })).toHaveAttribute(
    'href',
    `https://wa.me/?text=${encodeURIComponent(`${title}\n${url}`)}`,
  )
  await page.getByRole('button', { name: 'Copy link' }).click()
  await expect(page.getByText('Link copied')).toBeVisible()
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(url)
  await expectAccessible(page)
  await shoot(page, 'share-360')
  await page.setViewportSize(DESKTOP)
  await shoot(page, 'share-1280')

  const kilobytes = await scriptKilobytes(request, await (await request.get(url)).text())
  if (process.env.SHOTS) console.log(`A post's script: ${kilobytes.toFixed(1)} KB`)
  expect(kilobytes).toBeLessThan(150)
  const preview = await request.get(
    await page.locator('meta[property="og:image"]').getAttribute('content'),
  )
  expect(preview.headers()['content-type']).toBe('image/jpeg')
  expect(await describePicture(await preview.body())).toMatchObject({ width: 1200, top: 'red' })

  await site.staff.patch(`posts/${post.id}`, { _status: 'draft' })
  for (const path of [url, '/p/nonsense', '/share/photos/nonsense.jpg'])
    expect((await request.get(path)).status(), path).toBe(404)
})
