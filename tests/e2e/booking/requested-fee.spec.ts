import { checkout } from '../../support/booking-page'
import {
  expect,
  expectAccessible,
  shoot,
  signInBrowser,
  test,
  useNewClinic,
} from '../../support/browser'

useNewClinic()

test('the desk asks a caller with no e-mail for the fee, and they pay by their link', async ({
  page,
  context,
  site,
}) => {
  const [date, fullName] = [await site.freeDay(), 'Phone Caller']
  await site.staff.post('appointments', { date, time: '11:00', fullName, phone: '9000054321' })
  await signInBrowser(page)
  await page.goto(`/admin?date=${date}`)
  await page.getByRole('article', { name: fullName }).getByRole('button', { name: 'More' }).click()
  const panel = page.getByRole('region', { name: 'The fee' })
  await panel.getByLabel('Deadline').selectOption('2h')
  await panel.getByRole('button', { name: 'Ask for the fee' }).click()
  await expect(panel).toContainText('nothing was mailed. The time is freed if it is not paid by')
  await shoot(page, 'fee-asked-360', false)
  const chat = await panel.getByRole('link', { name: 'WhatsApp' }).getAttribute('href')
  const [link] = /http\S+$/.exec(new URL(chat).searchParams.get('text'))

  const phone = await context.newPage()
  await phone.goto(link)
  const pay = phone.getByRole('button', { name: 'Pay ₹299' })
  await pay.waitFor()
  await expectAccessible(phone)
  await shoot(phone, 'fee-link-360')
  await pay.click()
  await checkout(phone, 'Pay').click()
  await expect(phone.getByText('Thank you. We have your ₹299')).toBeVisible()
  await expect(pay).toHaveCount(0)
  await shoot(phone, 'fee-paid-360')
  expect(await site.all('appointments', { date })).toMatchObject([{ feeState: 'booked' }])
})
