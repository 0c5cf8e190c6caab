import {
  book,
  checkout,
  expectConfirmed,
  fillForm,
  openForm,
  pressPay,
  summary,
  timeChoice,
  toast,
} from '../support/booking-page'
import { DESKTOP, expect, shoot, test, useNewClinic } from '../support/browser'

useNewClinic()

const PHONE = { width: 390, height: 720 }
const title = (page) => page.getByRole('heading', { level: 1 })
const hydrated = (page) => page.locator('.first-screen-first').waitFor({ state: 'detached' })

async function openProgramme(context, path) {
  const page = await context.newPage()
  await page.goto(path)
  await page.locator('#booking-form').scrollIntoViewIfNeeded()
  await page.getByText('is not paid yet').waitFor()
  return page
}

async function signInLink(page, site, email) {
  const before = site.mail.to(email).filter(({ subject }) => subject.startsWith('Sign in')).length
  await page.goto('/account')
  await page.getByLabel('The email address').fill(email)
  await page.getByRole('button', { name: 'Email me a sign-in link' }).click()
  const mail = () =>
    site.mail.to(email).filter(({ subject }) => subject.startsWith('Sign in'))[before]
  await expect.poll(mail).toBeTruthy()
  return /http:\/\/localhost\S+#\S+/.exec(mail().text)[0]
}

test('each tab keeps its own booking, and Sign out leaves none of them to the next person', async ({
  page,
  context,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to load resource/)
  const [date, email] = [await site.freeDay(), 'family@example.com']
  await book(page, { date, email, name: 'Mother' })
  const father = await context.newPage()
  await book(father, { date, email, name: 'Father', time: '04:00 PM' })
  const [{ token, reference }] = await site.all('appointments', { date, fullName: 'Mother' })

  const whatsApp = page.waitForRequest(/wa\.me/)
  await page.route(/wa\.me/, (route) => route.fulfill({ status: 204 }))
  await page.getByRole('button', { name: 'Save the link to WhatsApp' }).click()
  expect((await whatsApp).url()).toContain(token)
  await page.getByRole('link', { name: 'Manage your booking' }).click()
  await page.getByRole('button', { name: 'Cancel appointment' }).click()
  await expect(page.getByRole('dialog')).toContainText('For Mother, Cupping Therapy')
  await page.goBack()
  await expect(page).toHaveURL(/success\?ref=/)
  await expect(page.getByRole('main')).toContainText('Mother')

  await page.goto(`/booking/manage#${token}`)
  await expect(title(page)).toHaveText('Your appointment')
  const link = await signInLink(page, site, email)
  await page.goto(link)
  await context.setOffline(true)
  await page.getByRole('button', { name: 'Sign in' }).click()
  await expect(page.getByRole('main')).toContainText('We could not sign you in')
  await context.setOffline(false)
  await page.getByRole('button', { name: 'Sign in' }).click()
  await expect(page.getByRole('region', { name: 'Coming up' })).toContainText(date.slice(0, 4))
  await page.getByRole('link', { name: 'Manage' }).first().click()
  await expect(title(page)).toHaveText('Your appointment')

  const again = await context.newPage()
  await openForm(again, `/booking?again=${reference}`)
  await expect(again.getByLabel('Full name')).toHaveValue('Mother')

  await page.goto(link)
  await page.getByRole('button', { name: 'Sign in' }).click()
  await expect(page.getByRole('main')).toContainText(`This browser is still signed in as ${email}`)
  await hydrated(page)
  await context.setOffline(true)
  await page.getByRole('button', { name: 'Sign out' }).click()
  await expect(page.getByRole('main')).toContainText('You are still signed in.')
  await shoot(page, 'account-trouble-360')
  await context.setOffline(false)
  await page.getByRole('button', { name: 'Sign out' }).click()
  await page.getByLabel('The email address').waitFor()

  await expect(title(father)).toHaveText('No booking to show')
  await expect(again.getByLabel('Full name')).toHaveValue('')
  await openForm(father)
  await expect(father.getByRole('main')).not.toContainText('already booked')
  const NOT_FOUND = 'We could not find this booking'
  for (const heading of [
    NOT_FOUND,
    'My Appointments',
    'My Appointments',
    NOT_FOUND,
    'No booking to show',
  ]) {
    await page.goBack({ waitUntil: 'commit' })
    await expect(title(page)).toHaveText(heading)
    await expect(page.getByRole('main')).not.toContainText('Mother')
  }
  await page.goto(`/booking/manage#${token}`)
  await expect(title(page)).toHaveText('Your appointment')
})

test('tabs that resume one unpaid form each book what they show', async ({
  page,
  context,
  site,
}) => {
  const date = await site.freeDay()
  await openForm(page)
  await fillForm(page, { date, name: 'First Tab' })
  await pressPay(page)
  await checkout(page, 'Pay').waitFor()

  const [detox, greek] = [
    await openProgramme(context, '/full-body-detox'),
    await openProgramme(context, '/greek-regimen-therapy'),
  ]
  const sameTime = await openProgramme(context, '/full-body-detox')
  await expect(detox.locator('select')).toHaveValue('Full Body Detox Consultation')
  await expect(detox.getByRole('main')).toContainText(
    'Cupping Therapy has been changed to Full Body Detox',
  )
  await shoot(detox, 'resumed-360', false)
  await timeChoice(detox, '03:00 PM').check()
  await pressPay(detox)
  await checkout(detox, 'Pay').waitFor()

  await page.route('**/booking.acknowledge', () => undefined, { times: 1 })
  await checkout(page, 'Pay').click()
  await expect(page.getByRole('main')).toContainText(/First Tab.*Cupping Therapy.*11:00 AM/)
  await checkout(detox, 'Close').click()
  await expect(detox.getByText('The details below are not booked.')).toBeInViewport()
  await shoot(detox, 'spent-360', false)

  // Once that booking has been seen, a tab that still has its form simply makes another.
  await page.reload()
  await expectConfirmed(page)
  // But one for the same patient and time is told of it, and not offered other times to pay for.
  await pressPay(sameTime)
  await expect(sameTime.getByText('You are already booked for')).toBeInViewport()
  await expect(sameTime.getByRole('group', { name: 'What to do next' })).toBeHidden()
  await greek.locator('select').selectOption('Unani Consultation')
  await timeChoice(greek, '05:00 PM').check()
  await pressPay(greek)
  await checkout(greek, 'Pay').click()
  await expectConfirmed(greek)
  expect(await site.all('appointments', { date })).toMatchObject([
    { time: '11:00', service: 'Cupping Therapy' },
    { time: '17:00', service: 'Unani Consultation' },
  ])
})

test('the patient’s page follows a closure, a lost connection and money at the desk', async ({
  page,
  context,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to load resource/)
  await page.setViewportSize(PHONE)
  const [date, newDate] = [await site.freeDay(), await site.freeDay()]
  await book(page, { date, name: 'Closed Day' })
  const [{ _id }] = await site.all('appointments', { date })
  for (const [amountPaise, method] of [
    [50000, 'cash'],
    [70000, 'card'],
  ])
    await site.staff.post('payments', { appointment: String(_id), amountPaise, method })
  await site.staff.post('special-days', { date, closed: true })

  await openForm(page)
  await expect(page.getByRole('main')).toContainText('The clinic is now closed on')
  await page.goto('/booking/success')
  await expect(title(page)).toHaveText('The clinic is closed at this time')
  await page.getByRole('link', { name: 'Choose another time' }).click()
  await page.getByLabel('Date', { exact: true }).fill(newDate)
  await timeChoice(page, '04:00 PM').check()

  // The visitor's clock says that this time is under 12 hours away.
  await page.getByRole('button', { name: 'Close', exact: true }).click()
  await page.clock.setFixedTime(new Date(`${newDate}T09:00+05:30`))
  await page.getByRole('button', { name: 'Choose another time' }).click()
  await page.getByLabel('Date', { exact: true }).fill(newDate)
  await timeChoice(page, '04:00 PM').check()
  await page.route('**/booking.reschedule', (route) => route.abort(), { times: 2 })
  await page.getByRole('button', { name: /^Move to/ }).click()
  await page.getByRole('dialog').evaluate((dialog) => dialog.scrollTo(0, 0))
  for (const words of ['less than 12 hours away', 'We got no answer', 'Move to'])
    await expect(page.getByRole('dialog').getByText(words)).toBeInViewport({ ratio: 1 })
  await shoot(page, 'move-390', false)
  await page.clock.setSystemTime(new Date())

  await page.route('**/booking.status', (route) => route.abort())
  await page.getByRole('button', { name: /^Move to/ }).click()
  await expect(title(page)).toHaveText('Your appointment has been moved.')
  await expect(page.getByRole('main')).not.toContainText('11:00 AM')
  await page.getByRole('button', { name: 'Try again' }).click()
  await page.unroute('**/booking.status')
  await expect(page.getByRole('region', { name: 'Receipt' })).toContainText(
    /₹299.*Cash₹500.*Card₹700.*Total, less any refund₹1,499/,
  )
  await shoot(page, 'receipt-390')

  const held = {}
  await page.route('**/booking.cancel', (route) => void (held.route = route), { times: 1 })
  await page.getByRole('button', { name: 'Cancel appointment' }).click()
  await page.getByRole('button', { name: 'Cancel and refund' }).click()
  await expect.poll(() => held.route).toBeTruthy()
  for (let presses = 0; presses < 2; presses++) await page.keyboard.press('Escape')
  await context.setOffline(true)
  await held.route.abort()
  await expect(page.getByRole('dialog')).toContainText('We got no answer')
  await shoot(page, 'cancel-390', false)
  await context.setOffline(false)
  await page.getByRole('button', { name: 'Cancel and refund' }).click()
  await expect(toast(page)).toHaveText('Your appointment has been cancelled.')
  await page.evaluate(() => scrollTo(0, 0))
  await shoot(page, 'toast-390', false)
  await page.setViewportSize(DESKTOP)
  await shoot(page, 'receipt-1280')
})

test('with a fee of ₹0 a patient books without Checkout, and no page asks for a payment', async ({
  page,
  site,
  request,
}) => {
  const date = await site.freeDay()
  await site.staff.post('globals/schedule', { feePaise: 0 })
  try {
    const paths = [...(await (await request.get('/sitemap.xml')).text()).matchAll(/<loc>([^<]+)/g)]
    for (const [, path] of paths) {
      const text = (await (await request.get(path)).text()).replace(/<script>.*?<\/script>/gs, '')
      expect(
        /.{0,60}(₹0|₹299|consultation fee (online|in full)|as you pay|to payment).{0,60}/.exec(
          text,
        )?.[0],
        path,
      ).toBeUndefined()
    }

    const asked = []
    page.on('request', (sent) => asked.push(sent.url()))
    await openForm(page)
    await fillForm(page, { date })
    await shoot(page, 'free-form-360')
    await page.getByRole('button', { name: 'Review and book' }).click()
    await shoot(page, 'free-dialog-360', false)
    await summary(page).getByRole('button', { name: 'Confirm booking' }).click()
    await expect(title(page)).toHaveText('Booking Confirmed!')
    await shoot(page, 'free-confirmed-360')
    expect(asked.filter((url) => url.includes('checkout.js'))).toEqual([])

    // A fee that comes back while the dialog is open is shown before anything is taken.
    await expect
      .poll(async () => (await page.context().cookies()).map(({ name }) => name))
      .toEqual(['tadbeer-booking'])
    await openForm(page)
    await fillForm(page, { date, time: '04:00 PM' })
    await page.getByRole('button', { name: 'Review and book' }).click()
    await summary(page).waitFor()
    await site.staff.post('globals/schedule', { feePaise: 29900 })
    await summary(page).getByRole('button', { name: 'Confirm booking' }).click()
    await summary(page).getByRole('button', { name: 'Pay ₹299' }).click()
    await checkout(page, 'Pay').click()
    await expectConfirmed(page)
  } finally {
    await site.staff.post('globals/schedule', { feePaise: 29900 })
  }
})
