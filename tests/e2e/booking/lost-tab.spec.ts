import {
  checkout,
  expectConfirmed,
  fillForm,
  openForm,
  pressPay,
  timeChoice,
} from '../../support/booking-page'
import { expect, shoot, test, useNewClinic } from '../../support/browser'

useNewClinic()

test.use({
  userAgent:
    'Mozilla/5.0 (Linux; Android 14; wv) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0 Mobile Safari/537.36 Instagram 350.0.0 Android',
})

async function reachCheckout(page, site) {
  site.gateway.webhooks.holding = true
  const date = await site.freeDay()
  await openForm(page)
  await fillForm(page, { date })
  await pressPay(page)
  await checkout(page, 'Pay').waitFor()
  return { date, orderId: site.gateway.books.orders.at(-1).id }
}

async function expectChargedAndBookedOnce(site, { date, orderId }, details = {}) {
  expect(site.gateway.books.orders.at(-1).id).toBe(orderId)
  const captured = site.gateway.books.payments.filter(
    (payment) => payment.order_id === orderId && payment.status === 'captured',
  )
  expect(captured).toHaveLength(1)
  expect(await site.all('appointments', { date })).toMatchObject([
    { status: 'confirmed', paymentId: captured[0].id, ...details },
  ])
}

test('in Instagram, a patient loses the tab, resumes, fails, corrects and pays through the redirect', async ({
  page,
  context,
  site,
}) => {
  const booking = await reachCheckout(page, site)
  await page.close()

  const again = await context.newPage()
  await openForm(again)
  await expect(again.getByText('is not paid yet')).toBeVisible()
  await expect(again.getByLabel('Full name')).toHaveValue('Test Patient')
  await pressPay(again)
  await checkout(again, 'Fail').waitFor()
  expect(await again.evaluate(() => window.Razorpay.lastOptions.webview_intent)).toBe(true)
  await Promise.all([
    again.waitForURL(/payment=failed/),
    again.waitForResponse(/availability\.window/),
    checkout(again, 'Fail').click(),
  ])
  await expect(again.getByRole('group', { name: 'What to do next' })).toContainText(
    /Payment failed\. Please try again\..*WhatsApp/,
  )

  await fillForm(again, { date: booking.date, time: '05:00 PM', name: 'Corrected Name' })
  await pressPay(again)
  const callback = again.waitForResponse('**/api/razorpay/callback')
  await checkout(again, 'Pay').click()
  expect((await callback).status()).toBe(303)
  await expectConfirmed(again)
  await expectChargedAndBookedOnce(site, booking, { fullName: 'Corrected Name', time: '17:00' })
})

test('a patient who comes back while the bank is deciding waits, and is not invited to pay', async ({
  page,
  context,
  site,
}) => {
  const booking = await reachCheckout(page, site)
  await page.close()
  const payment = site.gateway.books.attempt(booking.orderId, 'created')

  const again = await context.newPage()
  await again.goto('/booking')
  await expect(again.getByText('We are confirming your payment')).toBeVisible()
  await expect(again.getByRole('button', { name: 'Continue to payment' })).toHaveCount(0)
  await shoot(again, 'confirming-360', false)
  site.gateway.books.movePayment(payment.id, 'captured')
  await expectConfirmed(again)
  await expectChargedAndBookedOnce(site, booking)
})

test('a patient who paid in the UPI app is booked by the sweep alone, and sees it on coming back', async ({
  page,
  context,
  site,
}) => {
  const booking = await reachCheckout(page, site)
  await page.close()
  site.gateway.books.attempt(booking.orderId, 'captured')
  await expect.poll(() => site.all('appointments', { date: booking.date })).toHaveLength(1)

  const again = await context.newPage()
  await again.goto('/booking')
  await expectConfirmed(again)
  await expectChargedAndBookedOnce(site, booking)
})

test('a patient whose payment lands after the seat has gone is told', async ({ page, site }) => {
  const { date } = await reachCheckout(page, site)
  await site.db.collection('seats').updateOne({ date }, { $set: { expiresAt: new Date(0) } })
  await site.staff.post('appointments', {
    date,
    time: '11:00',
    fullName: 'Patient B',
    phone: '9876543211',
  })
  await checkout(page, 'Pay').click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(
    'Payment successful but booking failed: that time was taken before the payment reached us',
  )
  await expect(page.getByRole('main').getByRole('link', { name: /Call/ })).toBeVisible()
  await shoot(page, 'pending-360')

  await page.getByRole('link', { name: 'Choose another time' }).click()
  await page.getByLabel('Date', { exact: true }).fill(date)
  await timeChoice(page, '03:00 PM').check()
  await page.getByRole('button', { name: /^Move to/ }).click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Your appointment')
  expect(await site.all('appointments', { date, time: '15:00' })).toMatchObject([
    { status: 'confirmed', feeState: 'booked' },
  ])
})
