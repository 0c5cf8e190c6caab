import { checkout, expectConfirmed, fillForm, pressPay } from '../../support/booking-page'
import {
  expect,
  expectAccessible,
  expectToast,
  shoot,
  signInToAdmin,
  test,
  useNewClinic,
} from '../../support/browser'
import { writingIn } from '../../support/editor'

useNewClinic()

test('the owner adds a service with a page, which is booked, repriced, moved and retired', async ({
  page,
  context,
  request,
  site,
  expectedErrors,
}) => {
  test.slow()
  expectedErrors.push(/status of 400/)
  const editor = writingIn(page, site)
  const patient = await context.newPage()
  const html = async (path) => (await request.get(path)).text()
  const picker = patient.locator('select[name=service]')

  async function publish() {
    await page.locator('#action-save').click()
    await expect(editor.saving).toHaveText('Saved')
    await expect(editor.status).toHaveText('Published')
  }
  async function expectNotFound(path) {
    const response = await request.get(path)
    expect(response.status()).toBe(404)
    expect(await response.text()).toMatch(/<h1[^>]*>Oops! Page not found/)
  }

  await test.step('a draft is seen only in its preview', async () => {
    await signInToAdmin(page)
    await page.goto('/admin/collections/services/create')
    await expect(editor.status).toHaveText('Draft')
    await page.locator('#field-label').fill('Fire Cupping')
    await page.locator('#field-pricePaise').fill('800')
    await page.getByRole('button', { name: 'Page', exact: true }).click()
    await page.getByRole('button', { name: 'Give it a page' }).click()
    await page.locator('#field-summary').fill('It cures diabetes.')
    await expect(page.locator('.advice')).toContainText('diabetes')
    await page.locator('#field-summary').fill('Warm glass cups, in {city}.')
    await expect(editor.saving).toHaveText('Saved')

    const preview = `/preview/service/${page.url().split('/').at(-1)}`
    await patient.goto(preview)
    await expect(patient.getByText('Warm glass cups, in Bangalore.')).toBeVisible()
    expect((await request.get(preview)).status()).toBe(404)
    await expectNotFound('/service/fire-cupping')
  })

  await test.step('once published, a patient finds it and books it', async () => {
    await publish()
    expect(await html('/sitemap.xml')).toContain('/service/fire-cupping')
    await patient.goto('/services')
    await expect(patient.getByRole('row', { name: 'Fire Cupping' })).toContainText('₹800')
    await expect(patient.getByRole('link', { name: 'Book Fire Cupping' })).toHaveCount(2)
    await patient.getByRole('contentinfo').getByRole('link', { name: 'Fire Cupping' }).click()
    await expect(patient.getByRole('heading', { level: 1 })).toHaveText('Fire Cupping')
    await expectAccessible(patient)
    await shoot(patient, 'new-service')

    await patient.getByLabel('Book, call or chat').getByText('Book Appointment').click()
    await expect(picker).toHaveValue('Fire Cupping')
    const options = await picker.locator('option').allTextContents()
    expect([...options.slice(1, 6), options.at(-1)]).toEqual([
      ...['Unani Consultation', 'Cupping Therapy', 'Acupressure Therapy', 'Not decided Yet'],
      ...['Dry Cupping · 60 min · ₹1,500', 'Fire Cupping · 60 min · ₹800'],
    ])
    await fillForm(patient, { date: await site.freeDay(), service: 'Fire Cupping' })
    await pressPay(patient)
    await checkout(patient, 'Pay').click()
    await expectConfirmed(patient)
  })

  await test.step('a new price and address show at once', async () => {
    const price = page.locator('#field-pricePaise')
    await price.fill('900 to 950')
    await page.locator('#action-save').click()
    await expectToast(page, 'Not published')
    await price.clear()
    await price.pressSequentially('Rs. 950/-')
    await page.locator('#field-summary').fill('Warm glass cups, for ₹800.')
    await expect(page.getByRole('region', { name: 'Other figures' })).toContainText('“₹800”')
    await page.locator('#field-slug').fill('Hijama bin Nar')
    await publish()
    await patient.goto('/service/fire-cupping')
    await expect(patient).toHaveURL('/service/hijama-bin-nar')
    await expect(patient.getByText('Price: ₹950')).toBeVisible()
  })

  await test.step('versions compare prices in rupees', async () => {
    const id = page.url().split('/').at(-1)
    const { docs } = (await site.staff.get(`services/versions?where[parent][equals]=${id}`)).body
    const [latest, first] = docs.filter(({ version }) => version._status === 'published')
    await patient.goto(
      `/admin/collections/services/${id}/versions/${latest.id}?versionFrom=${first.id}`,
    )
    await expect(patient.locator('[data-field-path=pricePaise]')).toContainText(/₹800.*₹950/)
    await shoot(patient, 'service-versions')
  })

  await test.step('retired, it leaves the site and its booking stands', async () => {
    await editor.fromMenu('unpublish')
    await expect(page.getByRole('heading', { name: 'Retire this service?' })).toBeVisible()
    await editor.confirm()
    await expectToast(page, 'Retired')
    await expect(editor.status).toHaveText('Retired')
    for (const slug of ['hijama-bin-nar', 'fire-cupping']) await expectNotFound(`/service/${slug}`)
    for (const path of ['/services', '/booking', '/sitemap.xml'])
      expect(await html(path)).not.toMatch(/Fire Cupping|hijama-bin-nar/)
    expect(await site.all('appointments', { service: 'Fire Cupping' })).toMatchObject([
      { status: 'confirmed' },
    ])
  })
})
