import { addDays } from '@/domain/clinic-time'
import {
  expect,
  expectNoSidewaysScroll,
  expectToast,
  shoot,
  signInBrowser,
  test,
  useNewClinic,
} from '../../support/browser'

useNewClinic()

const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click()

test('a course is sold, part paid and booked around a full time, and the patient sees its number', async ({
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED|status of 409/)
  // Past the days that other tests are given.
  const date = addDays(await site.freeDay(), 140)
  const details = { fullName: 'Rukhsana Khan', phone: '99001 55667', alert: 'Faints easily' }
  const patient = (await site.staff.post('patients', details)).body.doc
  await site.staff.post('time-blocks', { date: addDays(date, 7), from: '16:00', until: '17:00' })
  const [popup, card] = [
    page.getByRole('dialog'),
    page.getByRole('article', { name: /course of 3/ }),
  ]
  await signInBrowser(page)
  await page.goto(`/admin/collections/patients/${patient.id}`)
  await page.locator('form[data-form-ready=true]').waitFor()

  await press(page, 'Sell a course')
  await popup.getByLabel('Service').selectOption('Cupping Therapy')
  await popup.getByLabel('Visits').fill('3')
  await popup.getByLabel('Price for all').fill('2,400')
  await shoot(page, 'course-sell', false)
  await press(popup, 'Sell it, and issue the bill')
  await popup.getByLabel('Amount').fill('1000')
  const loseReply = (route) => route.fetch().then(() => route.abort())
  await page.route('**/api/payments', loseReply, { times: 1 })
  await press(popup, 'Record ₹1,000 in cash as paid')
  await expectToast(page, 'Payment recorded')
  // The second half of a double click.
  const rest = popup.getByRole('button', { name: 'Record ₹1,400 in cash as paid' })
  await rest.dispatchEvent('click', { detail: 2 })
  await expect(card).toContainText('₹1,400 due')
  await shoot(page, 'course-bill', false)
  await press(popup, 'Back to the course')

  await press(card, 'Book the visits')
  await popup.getByLabel('First visit').fill(date)
  await popup.getByRole('combobox', { name: /^At/ }).selectOption('16:00')
  const clash = popup.getByRole('listitem').filter({ hasText: 'The time is blocked' })
  await expect(clash).toHaveCount(1)
  await shoot(page, 'course-series', false)
  await expectNoSidewaysScroll(page)
  await clash.getByRole('button', { name: '05:00 PM' }).click()
  await popup.getByLabel('I have read the alert').check()
  await press(popup, 'Book 3 visits')
  await expectToast(page, '3 visits booked')
  await expect(card).toContainText(/3 to come.*₹1,400 due/)
  await shoot(page, 'course-patient')

  page.once('dialog', (question) => question.accept('The wrong price'))
  await press(card, 'Take payment')
  await press(popup, 'Void the bill')
  await press(popup, 'Close')
  await press(card, 'Bill it anew')
  await popup.getByLabel('Price for all').fill('2000')
  await press(popup, 'Issue the bill')
  await expect(card).toContainText('₹2,000: ₹1,000 due')
  await expect(popup.getByRole('status')).toHaveText('₹1,000 due')

  const [second] = await site.all('appointments', { fullName: details.fullName, time: '17:00' })
  await page.goto(`/booking/manage#${second.token}`)
  await expect(page.getByText('Visit 2 of 3')).toBeVisible()
  // The booking form would ask a fee for a visit that is paid for.
  await expect(page.getByRole('link', { name: 'Book Another Appointment' })).toHaveCount(0)
})
