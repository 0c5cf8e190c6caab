import {
  book,
  checkout,
  CONFIRMED,
  expectConfirmed,
  fillForm,
  openForm,
  pressPay,
  submit,
  summary,
  timeChoice,
  toast,
} from '../../support/booking-page'
import {
  answerOutsideRequests,
  DESKTOP,
  expect,
  expectAccessible,
  shoot,
  test,
  useNewClinic,
} from '../../support/browser'
import { bookingForm, trpcClient } from '../../support/clients'

useNewClinic()

test('a patient books in few presses, and going Back invites no second payment', async ({
  page,
  site,
  outsideRequests,
}) => {
  await openForm(page, '/booking?service=cupping')
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Next free time' }).click()
  await page.getByLabel('Full name').fill('Quick Patient')
  await page.getByLabel('Phone', { exact: true }).fill('98765 43210')
  await page.getByLabel('Email', { exact: true }).fill('Quick@Example.com')
  await page.getByLabel('Notes').fill('A private note')
  await expect(page.getByLabel('The clinic may contact me')).not.toBeChecked()
  await expect(page.getByRole('group', { name: /^Time/ })).toBeEnabled()
  await shoot(page, 'booking-360')
  await submit(page)
  await expect(summary(page)).toContainText('counts towards your visit')
  await expectAccessible(page)
  await shoot(page, 'dialog-360', false)
  await summary(page).getByRole('button', { name: 'Pay ₹299' }).click()
  await checkout(page, 'Pay').click()

  await expect(toast(page)).toHaveText(
    "Payment successful! Your appointment has been confirmed. We'll contact you shortly.",
  )
  await expectConfirmed(page)
  await expect(page).toHaveURL('/booking/success')
  const appointments = await site.all('appointments', { email: 'quick@example.com' })
  expect(appointments).toMatchObject([{ service: 'Cupping Therapy', phone: '+919876543210' }])
  await expect(page.getByRole('main')).toContainText(appointments[0].paymentId)

  await page.goBack()
  await expect(page.getByText('You are already booked for')).toBeVisible()
  await page.goto('/booking-success')
  await expect(page.getByRole('heading', { name: CONFIRMED })).toBeVisible()
  await expectAccessible(page)
  await shoot(page, 'confirmed-360')
  await page.setViewportSize(DESKTOP)
  await shoot(page, 'confirmed-1280')
  await page.getByRole('link', { name: 'Book Another Appointment' }).click()
  await expect(page.getByLabel('Full name')).toHaveValue('')
  await shoot(page, 'booking-1280')

  expect(outsideRequests).toEqual([])
  expect(await page.evaluate(() => document.cookie)).toBe('')
  expect(site.log.join('')).not.toMatch(
    new RegExp(`Quick|9876543210|private note|${appointments[0].token}`, 'i'),
  )
})

test('a patient who loses the seat keeps the form, and takes a near time in one press', async ({
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/409/)
  const date = await site.freeDay()
  await openForm(page)
  await fillForm(page, { date })
  await trpcClient(site.url).booking.start.mutate(bookingForm({ date, time: '11:00' }))
  await pressPay(page)
  const nearest = page.getByRole('group', { name: 'What to do next' }).getByRole('button')
  await expect(nearest).toHaveText([/09:00 AM/, /10:00 AM/, /12:00 PM/, /01:00 PM/])
  await expect(timeChoice(page, '11:00 AM')).toBeDisabled()
  await shoot(page, 'taken-360', false)
  await nearest.nth(2).click()
  await summary(page).getByRole('button', { name: 'Pay' }).click()
  await checkout(page, 'Pay').click()
  await expectConfirmed(page)
  expect(await site.all('appointments', { date })).toMatchObject([
    { time: '12:00', fullName: 'Test Patient' },
  ])
})

test('each way of stopping short is recorded on the form’s one record, until it pays', async ({
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to load resource/)
  const date = await site.freeDay()
  const reasons = async () =>
    (await site.all('abandoned-payments', { date })).map((record) => record.abandonmentReason)
  const expectReason = (reason) => expect.poll(reasons).toEqual([reason])
  site.gateway.webhooks.holding = true
  await openForm(page)
  await fillForm(page, { date, name: 'Test Pateint' })

  await submit(page)
  await summary(page).getByRole('button', { name: 'Close' }).click()
  await expectReason('modal_closed')

  await page.route('**/checkout.js', (route) => route.abort(), { times: 1 })
  await pressPay(page)
  await expect(toast(page)).toHaveText('Payment gateway failed to load. Please try again.')
  await expectReason('network_error')

  await submit(page)
  await summary(page).getByRole('button', { name: 'Cancel' }).click()
  await expectReason('user_cancelled')

  await page.route('**/booking.start', (route) => route.abort(), { times: 1 })
  await pressPay(page)
  await expect(toast(page)).toHaveText('Payment failed. Please try again.')
  await expectReason('network_error')

  site.gateway.faults.push({ kind: 'hang', on: /^POST \/v1\/orders/ })
  await pressPay(page)
  await expect(summary(page).getByRole('button', { name: 'Processing' })).toBeDisabled()
  await expect(toast(page)).toHaveText('Failed to create payment order. Please try again.')
  await expect(page.getByRole('group', { name: 'What to do next' }).getByRole('link')).toHaveText([
    /Call/,
    'WhatsApp',
  ])
  await expectReason('technical_error')
  site.gateway.faults.length = 0

  await pressPay(page)
  await checkout(page, 'Fail').click()
  await expectReason('payment_failed')
  await checkout(page, 'Close').click()
  await expectReason('modal_closed')
  expect(await site.all('seats', { date })).toEqual([])

  await fillForm(page, { date, time: '03:00 PM' })
  await pressPay(page)
  await checkout(page, 'Pay').click()
  await expectConfirmed(page)
  expect(await site.all('abandoned-payments', { date })).toMatchObject([{ recovered: true }])
  expect(await site.all('appointments', { date })).toMatchObject([
    { fullName: 'Test Patient', time: '15:00' },
  ])
})

test('the whole booking works by keyboard', async ({ page }) => {
  await openForm(page, '/booking?service=cupping')
  const tabTo = async (target) => {
    await target.waitFor()
    for (
      let presses = 0;
      presses < 40 && !(await target.evaluate((element) => element === document.activeElement));
      presses++
    )
      await page.keyboard.press('Tab')
    await expect(target).toBeFocused()
  }
  await tabTo(page.locator('[name=day]:enabled').first())
  await page.keyboard.press('ArrowRight')
  await tabTo(page.locator('[name=time]:enabled').first())
  await page.keyboard.press('Space')
  await page.keyboard.press('Tab')
  await page.keyboard.type('Keyboard Patient')
  for (const text of ['9876543210', 'keys@example.com']) {
    await page.keyboard.press('Tab')
    await page.keyboard.type(text)
  }
  await page.keyboard.press('Enter')
  await tabTo(summary(page).getByRole('button', { name: 'Pay' }))
  await page.keyboard.press('Enter')
  await tabTo(checkout(page, 'Pay'))
  await page.keyboard.press('Enter')
  await expectConfirmed(page)
})

test('the settings add the woman practitioner and the tag, whose conversion is sent once with nothing personal', async ({
  page,
  site,
  outsideRequests,
}) => {
  await answerOutsideRequests(page)
  await site.staff.post('globals/clinic', {
    advertisingTag: 'AW-123/label',
    hasWomanPractitioner: true,
  })
  const events = () =>
    page.evaluate(() =>
      (window.dataLayer ?? []).map((entry) => [...entry]).filter(([kind]) => kind === 'event'),
    )
  await page.goto('/booking/success')
  await expect(page.getByRole('heading', { name: 'No booking to show' })).toBeVisible()

  const date = await site.freeDay()
  await page.goto('/cupping-therapy?gclid=Cj0K-1&utm_campaign=cholesterol')
  await openForm(page, '/booking?treatment=cholesterol')
  await fillForm(page, { date })
  await page.getByLabel('I would like a woman practitioner').check()
  await pressPay(page)
  expect(outsideRequests).toEqual([])
  await checkout(page, 'Pay').click()
  await expectConfirmed(page)
  const [{ paymentId, womanPractitioner, origin }] = await site.all('appointments', { date })
  expect(womanPractitioner).toBe(true)
  await expect
    .poll(events)
    .toEqual([['event', 'conversion', { send_to: 'AW-123/label', transaction_id: paymentId }]])
  expect(origin).toEqual({
    source: 'Google Ads',
    landing: 'service',
    gclid: 'Cj0K-1',
    utm_campaign: 'cholesterol',
  })
  expect(page.url()).toMatch(/\/booking\/success\?(ref=\w+&)?gclid=Cj0K-1$/)
  expect(await page.evaluate(() => document.referrer)).not.toContain('cholesterol')

  await page.getByRole('link', { name: 'Return Home' }).click()
  await page.waitForURL('/')
  expect(await events()).toEqual([])
  await Promise.all([page.waitForResponse(/booking\.acknowledge/), page.goto('/booking/success')])
  await site.staff.post('globals/clinic', { advertisingTag: null, hasWomanPractitioner: false })
  expect(await events()).toEqual([])
  expect(outsideRequests).toEqual(['https://www.googletagmanager.com/gtag/js?id=AW-123'])
})

test('a second visit gets a form of its own', async ({ page, site }) => {
  const date = await site.freeDay()
  await book(page, { date })
  await book(page, { date, time: '04:00 PM', name: 'Family Member' })
  await expect(page.getByRole('main')).toContainText('Family Member')
  expect(await site.all('appointments', { date })).toHaveLength(2)
})
