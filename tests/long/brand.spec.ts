import {
  DESKTOP,
  expect,
  expectAccessible,
  expectToast,
  shoot,
  signInToAdmin,
  test,
  useNewClinic,
} from '../support/browser'
import { fileUpload, plainPicture } from '../support/picture'

const NAME = 'Al-Shifa Unani & Hijama Centre'
const [WINE, WINE_RGB] = ['#5c1a2b', 'rgb(92, 26, 43)']

useNewClinic()

test('the owner goes from the checklist to a site of their own', async ({ page, site }) => {
  const field = (name) => page.locator(`#field-${name}`)
  await page.setViewportSize(DESKTOP)
  await signInToAdmin(page)

  await test.step('the checklist leads to the field, on whichever tab it is', async () => {
    await page.getByRole('link', { name: 'Launch checklist' }).click()
    await page.getByRole('link', { name: 'Doctor’s registration' }).click()
    await expect(field('doctor__registration')).toBeFocused()
  })

  await test.step('a pale colour is refused as it is typed, and a dark one is saved', async () => {
    await page.getByRole('button', { name: 'Logo and colour' }).click()
    await field('mainColour').fill('#ffe08a')
    await expect(page.getByText(/Too pale for white words/)).toBeVisible()
    await field('mainColour').fill(WINE)
    await shoot(page, 'brand-colour')
    await page.getByRole('button', { name: 'Contact', exact: true }).click()
    await field('name').fill(NAME)
    await field('whatsApp').fill('98450 12345')
    await field('kpmeNumber').fill('blu01234ayucl')
    await field('reviewsUrl').fill('g.page/r/AbC')
    await shoot(page, 'brand-contact')
    await page.getByRole('button', { name: 'Save', exact: true }).click()
    await expectToast(page, 'successfully')
  })

  await test.step('the admin follows, and names a new record', async () => {
    await page.goto('/admin/collections/appointments/create')
    await expect(page.getByRole('heading', { name: 'New appointment' })).toBeVisible()
    await expect(page.locator('html')).toHaveCSS('--forest', WINE)
  })

  await test.step('so does the site, with the whole name in a phone’s header', async () => {
    const room = fileUpload(await plainPicture('tan').jpeg().toBuffer(), 'room.jpg', {
      alt: 'The cupping room',
    })
    const { id } = (await site.staff.post('media', room)).body.doc
    await site.staff.post('globals/clinic', { gallery: [id] })
    await page.setViewportSize({ width: 360, height: 740 })
    await page.goto('/')
    const name = page.getByRole('banner').getByText(NAME)
    await expect(name).toHaveCSS('color', WINE_RGB)
    await expect(name).toBeInViewport({ ratio: 1 })
    expect(await name.evaluate((text) => text.scrollWidth - text.clientWidth)).toBe(0)
    await expect(page.getByRole('link', { name: 'Read our Google reviews' })).toHaveAttribute(
      'href',
      'https://g.page/r/AbC',
    )
    await expect(page.getByRole('contentinfo')).toContainText('KPME registration BLU01234AYUCL')
    await expectAccessible(page)
    await shoot(page, 'brand-home-360')

    await page.goto('/about')
    await expect(page.getByRole('figure', { name: 'The cupping room' })).toBeVisible()
    const drawing = await page.request.get('/illustrations/cupping.svg')
    expect(await drawing.text()).toContain(WINE)
    const icon = await page.request.get(await page.locator('link[rel=icon]').getAttribute('href'))
    expect(icon.headers()['content-type']).toBe('image/png')
  })
})
