import { formatListDay } from '@/domain/clinic-time'
import {
  DESKTOP,
  expect,
  expectToast,
  shoot,
  signInToAdmin,
  test,
  useNewClinic,
} from '../support/browser'
import { trpcClient } from '../support/clients'

useNewClinic()

const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click()

async function atBothWidths(page, name) {
  for (const size of [{ width: 360, height: 740 }, DESKTOP]) {
    await page.setViewportSize(size)
    await shoot(page, `${name}-${size.width}`, false)
    await expect
      .poll(() => page.evaluate(() => document.documentElement.scrollWidth - innerWidth), {
        message: `sideways scroll on ${name}`,
      })
      .toBe(0)
  }
}

test('the desk searches, filters, goes offline, and answers a privacy request', async ({
  page,
  context,
  site,
  expectedErrors,
}) => {
  test.setTimeout(180_000)
  expectedErrors.push(/ERR_INTERNET_DISCONNECTED|ERR_FAILED/)
  page.on('dialog', (dialog) => dialog.accept())
  const [date, laterDate] = [await site.freeDay(), await site.freeDay()]
  const maria = { fullName: "Maria D'Souza", phone: '9845012399', email: 'maria@example.com' }
  await site.bookOnline({ ...maria, date, time: '11:00' })
  const relative = { fullName: "Peter D'Souza", phone: maria.phone, date: laterDate, time: '12:00' }
  const peter = (await site.staff.post('appointments', relative)).body.doc
  const [{ _id }] = await site.all('appointments', { email: maria.email })
  const message = {
    name: 'Maria',
    email: maria.email,
    subject: 'Parking',
    message: 'Is there any?',
  }
  await trpcClient(site.url).contact.send.mutate(message)
  const rows = page.locator('tbody tr')
  await page.setViewportSize(DESKTOP)
  await signInToAdmin(page)

  await test.step('Back from a search result returns to the results', async () => {
    await page.getByLabel('Find a patient').fill('D Souza')
    await page.keyboard.press('Enter')
    await page.waitForURL(/limit=/)
    await page.getByRole('link', { name: maria.fullName }).click()
    await expect(page.locator('#field-fullName')).toHaveValue(maria.fullName)
    await page.goBack()
    await expect(rows).toHaveCount(2)
    await expect(page.locator('#search-filter-input')).toHaveValue('D Souza')
  })

  await test.step('the date filter takes a day as the list shows it, and has "after"', async () => {
    await press(page, 'Filters')
    await press(page, 'Add Filter')
    const choose = async (part, name) => {
      await page.locator(`.condition__${part} .rs__control`).click()
      await page.getByRole('option', { name, exact: true }).click()
    }
    await choose('field', 'Date')
    await page.locator('.condition-value-date input').fill(formatListDay(date))
    await expect(rows).toHaveText([/Maria/])
    await page.keyboard.press('Escape')
    await choose('operator', 'is after / over')
    await expect(rows).toHaveText([/Peter/])
    await atBothWidths(page, 'filter')

    await context.setOffline(true)
    await page.locator('#search-filter-input').press('x')
    await expectToast(page, 'You are offline')
    await page.locator('.sort-column__button').first().click()
    await context.setOffline(false)
    await expect(page.locator('#search-filter-input')).toHaveValue('D Souza')
  })

  await test.step('a button that gets no answer says so, and the desk stays', async () => {
    await page.goto(`/admin?view=calls`)
    const row = page.getByRole('article', { name: maria.fullName })
    await page.route('**/api/**', (route) => route.abort())
    await press(row, 'Reconfirmed')
    await expectToast(page, 'The server did not answer')
    await page.unrouteAll()
    await context.setOffline(true)
    await expect(page.getByText('No connection.')).toBeVisible()
    await press(row, 'Reconfirmed')
    await expectToast(page, 'You are offline')
    await page.getByRole('link', { name: 'Week' }).click()
    await atBothWidths(page, 'offline')
    await context.setOffline(false)
    await expect(page.getByText('No connection.')).toBeHidden()
    await press(row, 'Reconfirmed')
    await expect(row).toBeHidden()
  })

  await test.step('reading a message lowers the count in the header', async () => {
    const unread = (await site.all('contact-submissions', { read: false })).length
    const count = (number) => page.getByRole('link', { name: new RegExp(`^${number} unread`) })
    await count(unread).click()
    await page.getByRole('link', { name: 'Parking' }).click()
    await expect(count(unread)).toBeHidden()
    await expect(count(unread - 1)).toHaveCount(unread > 1 ? 1 : 0)
  })

  await test.step('a privacy request shows who and what it covers', async () => {
    await page.goto('/admin?view=privacy')
    await page.getByText('Not a patient').click()
    const find = async (contact, name = '') => {
      await page.getByLabel('Phone or e-mail address').fill(contact)
      await page.getByLabel('Name, if a family').fill(name)
      await press(page, 'Find')
    }
    await find('9845012398')
    await expect(page.getByText('Nobody matches.')).toBeVisible()
    await find(maria.phone)
    await expect(page.getByRole('list', { name: 'Found' })).toContainText(/Maria.*Peter/)
    await expect(page.getByRole('button', { name: 'Erase' })).toBeHidden()
    await atBothWidths(page, 'privacy-family')

    await site.staff.patch(`appointments/${_id}`, { status: 'cancelled', feeChoice: 'keep' })
    await find(maria.phone, 'maria dsouza')
    await expect(page.getByRole('list', { name: 'not included' })).toContainText('Peter')
    await atBothWidths(page, 'privacy-one')
    await press(page, 'Erase')
    await expectToast(page, 'Erased, except for what is listed as kept')
    expect(await site.all('appointments', { phone: `+91${maria.phone}` })).toMatchObject([
      { fullName: relative.fullName },
    ])
  })

  await test.step('no list shows a stored value or an id', async () => {
    const closure = { date: '2040-01-02', closed: false, seatsPerSlot: 2 }
    const { doc } = (await site.staff.post('special-days', closure)).body
    await site.staff.patch(`special-days/${doc.id}`, { closed: true })
    await site.staff.patch(`appointments/${peter.id}`, { time: '13:00' })
    await site.staff.post('payments', { appointment: peter.id, amountPaise: 50000, method: 'cash' })
    await site.staff.delete(`appointments/${_id}`)
    for (const list of ['special-days', 'checkouts', 'payments', 'outbox', 'audit-log']) {
      await page.goto(`/admin/collections/${list}`)
      await expect(rows.first().getByRole('link').first(), list).toBeVisible()
      await shoot(page, list)
      await expect(page.locator('tbody'), list).not.toContainText(
        /true|false|[\da-f]{24}|<No |staff-|special-days|\d{4}-\d\d-\d\d/,
      )
      if (list === 'payments')
        await expect(page.getByRole('link', { name: /Create new/i })).toHaveCount(0)
    }
    const [moved] = await site.all('audit-log', { documentId: peter.id, action: 'changed' })
    await page.goto(`/admin/collections/audit-log/${moved._id}`)
    await expect(page.locator('.document-fields')).toContainText(/Appointments.*Peter.*01:00 PM/)
  })
})
