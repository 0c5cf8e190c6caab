import { breakCollection } from '../support/break-collection'
import { DESKTOP, expect, expectToast, openSite, signInToAdmin, test } from '../support/browser'
import { OWNER } from '../support/third-parties'

// Collections are broken on purpose here, so it has a clinic of its own.
let site
test.beforeAll(async () => (site = await openSite()))
test.afterAll(() => site.close())

test('a sign-out that did not reach the server says so, and one that did ends the session', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/users\/logout/)
  await page.setViewportSize(DESKTOP)
  await signInToAdmin(page, OWNER, site.url)
  await page.route('**/api/users/logout', (route) => route.abort(), { times: 1 })
  await expect(async () => {
    await page.getByRole('button', { name: 'Sign Out' }).click()
    await expect(page.getByText('Failed to sign out')).toBeVisible({ timeout: 5000 })
  }).toPass()
  await page.getByRole('button', { name: 'Sign Out' }).click()
  await expectToast(page, 'Signed out successfully')
  expect(await page.context().cookies()).not.toContainEqual(
    expect.objectContaining({ name: 'payload-token' }),
  )
})

test('no admin screen shows a patient to a writer or a stranger', async ({ page, request }) => {
  const writer = { email: 'writer@example.com', password: 'a-writer' }
  await site.staff.post('users', { ...writer, name: 'Test Writer', role: 'writer' })
  const date = await site.freeDay()
  await site.bookOnline({ date, time: '18:00', fullName: 'Hidden Patient' })
  const [{ _id }] = await site.all('appointments', { fullName: 'Hidden Patient' })
  const screens = [
    `?date=${date}`,
    `?view=week&date=${date}`,
    '?view=calls',
    '/collections/appointments',
    `/collections/appointments/${_id}`,
    `/collections/appointments/create?from=${_id}`,
  ]
  const shows = (client) =>
    Promise.all(
      screens.map(async (screen) =>
        (
          await (
            await client.get(`${site.url}/admin${screen}`, { headers: { Origin: site.url } })
          ).text()
        ).includes('Hidden Patient'),
      ),
    )

  expect(await shows(request)).not.toContain(true)
  await signInToAdmin(page, writer, site.url)
  expect(await shows(page.request)).not.toContain(true)
  await page.context().clearCookies()
  await signInToAdmin(page, OWNER, site.url)
  expect(await shows(page.request)).not.toContain(false)
})

test('a list that cannot be read says so', async ({ page, expectedErrors }) => {
  expectedErrors.push(/status of 500/, /Server Components render|Minified React error/)
  await signInToAdmin(page, OWNER, site.url)
  await breakCollection(site.db, 'contact-submissions', ['createdAt'])
  await page.goto(`${site.url}/admin/collections/contact-submissions`)
  const message = () =>
    page
      .locator('.template-default__wrap')
      .evaluate((screen) => getComputedStyle(screen, '::after').content)
  expect(await message()).toContain('Error fetching contact submissions')
  await page.goto(`${site.url}/admin/collections/appointments`)
  expect(await message()).toBe('none')

  await breakCollection(site.db, 'outbox', ['status', 'problem'])
  await page.goto(`${site.url}/admin`)
  await expect(page.getByText('Failed to load appointments')).toBeVisible()
})

test('the production build keeps each field’s own message', async ({ page }) => {
  await page.goto(site.url)
  const { body } = await site.staff.post('appointments', { fullName: 'Bad Phone', phone: '12345' })
  expect(body.errors[0].data.errors).toMatchObject([
    { path: 'phone', message: 'Invalid phone number' },
  ])
})
