import {
  DESKTOP,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  shoot,
  signInBrowser,
  test,
  useNewClinic,
} from '../../support/browser'

useNewClinic()

const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click()

// A bill changes what Take payment opens, and other tests share this site.
test.afterEach(({ site }) => site.db.collection('bills').deleteMany({}))

test('a visit is billed and paid in two ways, and its link opens until it is withdrawn', async ({
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 404/)
  const [date, fullName] = [await site.freeDay(), 'Billed Visit']
  await site.bookOnline({ date, time: '10:00', fullName, phone: '9000054321' })
  const [card, popup] = [page.getByRole('article', { name: fullName }), page.getByRole('dialog')]
  await signInBrowser(page)
  await page.goto(`/admin?date=${date}`)
  await expectNoSidewaysScroll(page)

  await press(card, 'More')
  await press(popup, 'Bill')
  await popup.getByLabel('Price (₹)').fill('1,500')
  page.once('dialog', (question) => question.dismiss())
  await press(popup, 'Take a payment with no bill')
  await popup.getByLabel('Amount (₹)').fill('500')
  await press(popup, '+ Another method')
  await shoot(page, 'bill-form-360', false)
  await press(popup, 'Issue the bill, with ₹500 in cash and ₹701 by UPI')
  await expect(popup.getByRole('status')).toHaveText('Paid in full')
  await expect(card).toContainText('Paid in full')

  await press(popup, 'Send')
  await press(popup, 'Make a private link, for WhatsApp')
  const link = await popup.getByLabel('Private link').inputValue()
  const shared = await page.context().newPage()
  await shared.setViewportSize(DESKTOP)
  await shared.goto(link)
  await expect(shared.getByRole('article')).toContainText(/Total₹1,500\.00Paid online.*−299\.00/)
  await expect(shared.locator('meta[name=robots]')).toHaveAttribute('content', /noindex/)
  await expectAccessible(shared)
  await shoot(shared, 'bill-link-1280')

  page.once('dialog', (question) => question.accept())
  await press(popup, 'Withdraw the link')
  await expect(popup.getByLabel('Private link')).toHaveCount(0)
  await shared.reload()
  await expect(shared.getByText('This link no longer works.')).toBeVisible()
  expect(site.log.join('')).not.toContain(new URL(link).hash.slice(1))
})
