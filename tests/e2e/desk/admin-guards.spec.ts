import { readFileSync } from 'node:fs'
import { breakCollection } from '../../support/break-collection'
import {
  DESKTOP,
  expect,
  expectToast,
  signInBrowser,
  signInToAdmin,
  test,
  useNewClinic,
} from '../../support/browser'
import { trpcClient } from '../../support/clients'
import { publishable } from '../../support/posts'

useNewClinic()

test('a sign-out that did not reach the server says so, and one that did ends the session', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/users\/logout/)
  await page.setViewportSize(DESKTOP)
  await signInToAdmin(page)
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

test('each list’s buttons ask first, say when they failed, and say when they are done', async ({
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/)
  const button = (name) => page.getByRole('button', { name, exact: true }).first()
  const open = (list) => page.goto(`/admin/collections/${list}`)
  const asked = []
  page.on('dialog', (dialog) => (asked.push(dialog.message()), dialog.accept()))
  async function failThenDo(name, question, failed, done) {
    await page.route(/\/api\/[\w-]+\/[0-9a-f]{24}/, (route) => route.abort(), { times: 1 })
    await button(name).click()
    await expectToast(page, failed)
    await button(name).click()
    await expectToast(page, done)
    expect(asked.splice(0)).toEqual(question ? [question, question] : [])
  }
  const selectTheLast = async () => {
    await expect(page.locator('tbody tr')).toHaveCount(1)
    await page.locator('#select-all').check()
  }

  const date = await site.freeDay()
  for (const time of ['11:00', '12:00']) {
    await site.staff.post('appointments', { date, time, fullName: 'Walk In', phone: '9876543210' })
    const message = { name: 'A Visitor', email: 'a@example.com', subject: time, message: 'Hello' }
    await trpcClient(site.url).contact.send.mutate(message)
  }
  await site.staff.post('posts', publishable('A draft', { _status: 'draft' }))
  await page.setViewportSize(DESKTOP)
  await signInBrowser(page)

  await open('appointments')
  await failThenDo(
    'Completed',
    null,
    'Failed to update appointment status',
    'Appointment status updated to completed',
  )
  await button('More').click()
  await failThenDo(
    'Delete',
    'Delete this appointment?',
    'Failed to delete appointment',
    'Appointment deleted',
  )
  await selectTheLast()
  await failThenDo(
    'Delete 1 selected',
    'Delete all selected appointments?',
    'Failed to delete selected appointments',
    'Selected appointments deleted',
  )
  await expect(page.getByText('No appointment requests yet.')).toBeVisible()

  await open('contact-submissions')
  await failThenDo(
    'Delete',
    'Are you sure you want to delete this submission?',
    'Error deleting contact submission:',
    'Contact submission deleted successfully',
  )
  await selectTheLast()
  await failThenDo(
    'Delete 1 selected',
    'Are you sure you want to delete 1 selected submission(s)?',
    'Error deleting contact submissions:',
    '1 contact submission(s) deleted successfully',
  )

  await open('posts')
  await expect(page.getByRole('cell', { name: 'N/A' })).toBeVisible()
  await failThenDo('Publish', null, 'Failed to update blog status', 'Blog published successfully')
  await failThenDo(
    'Delete',
    'Are you sure you want to delete this blog post? This action cannot be undone.',
    'Failed to delete blog',
    'Blog deleted successfully',
  )
})

test('no admin screen shows a patient to a writer or a stranger', async ({
  page,
  site,
  request,
}) => {
  const writer = { email: 'writer@example.com', password: 'a-writer' }
  await site.staff.post('users', { ...writer, name: 'Test Writer', role: 'writer' })
  const date = await site.freeDay()
  await site.bookOnline({ date, time: '18:00', fullName: 'Hidden Patient' })
  const [{ _id, patient }] = await site.all('appointments', { fullName: 'Hidden Patient' })
  await site.staff.patch(`patients/${patient}`, { alert: 'Hidden alert' })
  const screens = [
    `?date=${date}`,
    `?view=week&date=${date}`,
    '?view=calls',
    '/collections/appointments',
    `/collections/appointments/${_id}`,
    `/collections/appointments/create?from=${_id}`,
  ]
  const headers = { Origin: site.url }
  const { node } = JSON.parse(readFileSync('.next/server/server-reference-manifest.json', 'utf8'))
  const action = Object.keys(node).find((id) => node[id].filename.endsWith('(payload)/layout.tsx'))
  const tableOfSentRows = (client) => {
    const args = {
      collectionSlug: 'appointments',
      columns: [{ accessor: 'fullName', active: true }],
      data: { docs: [{ id: _id, fullName: 'Anyone', patient }] },
    }
    return client.post('/admin/account', {
      headers: { ...headers, 'Next-Action': action, 'Content-Type': 'text/plain' },
      data: JSON.stringify([{ name: 'table-state', args }]),
    })
  }
  const shows = (client) =>
    Promise.all(
      [
        ...screens.map((screen) => client.get(`/admin${screen}`, { headers })),
        tableOfSentRows(client),
      ].map(async (answer) => /Hidden (Patient|alert)/.test(await (await answer).text())),
    )

  expect(await shows(request)).not.toContain(true)
  await signInToAdmin(page, writer)
  expect(await shows(page.request)).not.toContain(true)
  await page.context().clearCookies()
  await signInBrowser(page)
  expect(await shows(page.request)).not.toContain(false)
})

test('no admin screen shows clinical text to a role without it', async ({ page, site }) => {
  const add = async (path, data) => (await site.staff.post(path, data)).body.doc.id
  const patient = await add('patients', { fullName: 'Noted Patient', phone: '9900554433' })
  const note = await add('visit-notes', { patient, advice: 'Private advice' })
  const [{ _id }] = await site.all('_visit-notes_versions', { 'version.advice': 'Private advice' })
  const screens = [
    `collections/patients/${patient}`,
    `collections/visit-notes/${note}`,
    `collections/visit-notes/${note}/versions/${_id}`,
    `advice/${note}`,
  ]
  for (const role of ['admin', 'reception', 'practitioner']) {
    const account = { email: `notes-${role}@example.com`, password: 'a-long-password' }
    await add('users', { ...account, name: role, role })
    await signInBrowser(page, account)
    for (const screen of screens) {
      const answer = await page.request.get(`/admin/${screen}`, { headers: { Origin: site.url } })
      const shown = (await answer.text()).includes('Private advice')
      expect(shown, `${role} on ${screen}`).toBe(role === 'practitioner')
    }
  }
})

test('a list that cannot be read says so', async ({ page, site, expectedErrors }) => {
  expectedErrors.push(/status of 500/, /Server Components render|Minified React error/)
  await signInBrowser(page)
  await breakCollection(site.db, 'contact-submissions', ['createdAt'])
  await page.goto('/admin/collections/contact-submissions')
  const message = () =>
    page
      .locator('.template-default__wrap')
      .evaluate((screen) => getComputedStyle(screen, '::after').content)
  expect(await message()).toContain('Error fetching contact submissions')
  await page.goto('/admin/collections/appointments')
  expect(await message()).toBe('none')

  const { id } = (await site.staff.post('posts', publishable('Unreadable'))).body.doc
  await breakCollection(site.db, 'posts', ['_id'])
  await page.goto(`/admin/blog/edit/${id}`)
  await expect(page.getByText('Failed to fetch blog data')).toBeVisible()

  await breakCollection(site.db, 'outbox', ['status', 'problem'])
  await page.goto('/admin')
  await expect(page.getByText('Failed to load appointments')).toBeVisible()
})

test('the production build keeps each field’s own message', async ({ page, site }) => {
  await page.goto(site.url)
  const { body } = await site.staff.post('appointments', { fullName: 'Bad Phone', phone: '12345' })
  expect(body.errors[0].data.errors).toMatchObject([
    { path: 'phone', message: 'Invalid phone number' },
  ])
})
