import { readFile } from 'node:fs/promises'
import { clinicClock } from '@/domain/clinic-time'
import {
  DESKTOP,
  expect,
  expectToast,
  shoot,
  signInThroughForm,
  test,
  useNewClinic,
} from '../support/browser'
import { bookingForm, trpcClient } from '../support/clients'
import { OWNER } from '../support/third-parties'

const RECEPTIONIST = { email: 'desk@example.com', password: 'front-desk' }
const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click()

useNewClinic()

async function atBothWidths(page, name) {
  for (const size of [{ width: 360, height: 740 }, DESKTOP]) {
    await page.setViewportSize(size)
    await shoot(page, `${name}-${size.width}`)
    await expect
      .poll(() => page.evaluate(() => document.documentElement.scrollWidth - innerWidth), {
        message: `sideways scroll on ${name}`,
      })
      .toBe(0)
  }
}

test('a Saturday at the desk, from registering to the takings', async ({
  page,
  site,
  browser,
  expectedErrors,
}) => {
  test.setTimeout(300_000)
  expectedErrors.push(/status of (403|409)/)
  page.on('dialog', (dialog) => dialog.accept())
  const { days } = await trpcClient(site.url).availability.window.query()
  const date = days.slice(2).find((day) => new Date(day.date).getUTCDay() === 6).date
  const row = (name) => page.getByRole('article', { name })
  const popup = page.getByRole('dialog')
  const tab = (name) =>
    page.getByRole('navigation', { name: 'Front desk' }).getByRole('link', { name }).click()

  await test.step('she registers, is refused, and is approved', async () => {
    await page.goto('/admin')
    await page.locator('form[data-form-ready=true]').waitFor()
    await page.getByRole('tab', { name: 'Register' }).click()
    for (const [label, value] of Object.entries({
      Name: 'Test Receptionist',
      Email: RECEPTIONIST.email,
      Password: RECEPTIONIST.password,
      'Confirm Password': 'something else',
    })) {
      await page.getByLabel(label, { exact: true }).fill(value)
    }
    await press(page, 'Register')
    await expect(page.getByText("Passwords don't match")).toBeVisible()
    await atBothWidths(page, 'register')
    await page.getByLabel('Confirm Password').fill(RECEPTIONIST.password)
    await press(page, 'Register')
    await expectToast(page, 'Admin account created successfully!')
    await expect(page.getByLabel('Email')).toHaveValue(RECEPTIONIST.email)
    await page.getByLabel('Password').fill(RECEPTIONIST.password)
    await press(page, 'Login')
    await expectToast(page, "You don't have admin privileges.")

    const owner = await browser.newPage()
    await signInThroughForm(owner, OWNER, site.url)
    await expectToast(owner, 'Welcome back, Super Admin!')
    await owner.getByRole('link', { name: 'Needs attention' }).click()
    await press(owner, 'Approve as admin')
    await expectToast(owner, 'Account approved')
    await press(owner, 'Sign Out')
    await expectToast(owner, 'Signed out successfully')
    await owner.close()

    await press(page, 'Login')
    await expectToast(page, 'Welcome back, Admin!')
    await expect(page.getByRole('heading', { name: /^Today, / })).toBeVisible()
  })

  await test.step('online bookings appear by themselves, and she calls them', async () => {
    await page.getByLabel('Go to date').fill(date)
    await expect(page.getByRole('heading', { name: /^Saturday/ })).toBeVisible()
    await site.bookOnline({
      date,
      time: '10:00',
      fullName: 'Online One',
      notes: '<b>Knee</b> pain since Monday',
    })
    await site.bookOnline({ date, time: '12:00', fullName: 'Online Two', phone: '9123456780' })
    await trpcClient(site.url).booking.start.mutate(bookingForm({ date, time: '14:00' }))
    await expect(page.getByText('Held: someone is paying now')).toBeVisible({ timeout: 40_000 })
    await expect(row('Online One')).toContainText('<b>Knee</b>')
    await tab('To call')
    await expect(page.getByRole('heading', { name: 'To call' })).toBeVisible()
    await expect(row('Online One').getByRole('link', { name: 'WhatsApp' })).toHaveAttribute(
      'href',
      /wa\.me\/919876543210.*booking%2Fmanage%23/,
    )
    await atBothWidths(page, 'calls')
    await press(row('Online One'), 'Reconfirmed')
    await expect(row('Online One')).toHaveCount(0)
    await tab('Day')
    await expect(page.getByRole('heading', { name: /^Saturday/ })).toBeVisible()
  })

  await test.step('a cancelled booking cannot take its seat back from a walk-in', async () => {
    await press(row('Online Two'), 'More')
    await shoot(page, 'more-1280', false)
    await press(popup, 'Cancel and refund ₹299')
    await expectToast(page, 'Appointment status updated to cancelled')
    await press(page, 'Book 12:00 PM')
    await popup.getByLabel('Name').fill('Walk In')
    await popup.getByLabel('Phone').fill('080 2345 6789')
    await popup.getByLabel('Service').selectOption('Sports Combo')
    await press(popup, 'Book this time')
    await expect(row('Walk In')).toContainText('Fee due')
    await expect(row('Online Two')).toContainText('refunded', { timeout: 40_000 })
    await press(row('Online Two'), 'More')
    await press(popup, 'Confirmed')
    await expectToast(page, '12:00 PM is full')
    await press(popup, 'Close')
  })

  await test.step('patients arrive and pay, and the day adds up on one sheet', async () => {
    // Saturday is still to come, so the diary does not offer Arrived.
    await expect(page.getByRole('button', { name: 'Arrived' })).toHaveCount(0)
    for (const { _id } of await site.all('appointments', { fullName: /^(Online One|Walk In)$/ }))
      await site.staff.patch(`appointments/${_id}`, { arrivedAt: 'now' })
    await page.reload()
    for (const [name, rupees, method] of [
      ['Online One', '700', 'UPI'],
      ['Walk In', '2,499', 'Cash'],
    ]) {
      await press(row(name), 'Take payment')
      await popup.getByLabel('Amount').fill(rupees)
      await popup.getByLabel('Method').selectOption(method)
      await press(popup, 'Add payment')
      await expect(row(name)).toContainText(`₹${rupees} paid at the desk`)
    }
    await press(row('Online One'), 'Complete')
    await expect(row('Online One')).toContainText('Completed')
    await expect(page.locator('.takings')).toContainText('Total for the day₹0')
    for (const hour of ['09', '11', '13', '15', '16', '17', '18', '19', '20']) {
      await site.staff.post('appointments', {
        date,
        time: `${hour}:00`,
        fullName: `Queue ${hour}`,
        phone: '9000000001',
        email: hour === '20' ? null : 'queue@example.com',
        notes: 'Back pain. '.repeat(hour === '11' ? 30 : 1),
      })
    }
    await page.reload()
    await atBothWidths(page, 'day')
    expect(
      (await page.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g),
    ).toHaveLength(1)
    await page.getByRole('link', { name: 'Today', exact: true }).last().click()
    await expect(page.locator('.takings')).toContainText('Total for the day₹3,498')
    for (const view of ['Week', 'Reports', 'Privacy', 'Launch checklist']) {
      await tab(view)
      await expect(page.locator('.desk [aria-current]')).toContainText(view)
      await atBothWidths(page, view.split(' ')[0].toLowerCase())
    }
  })

  await test.step('she finds a patient by phone, and books the next visit', async () => {
    await page.getByLabel('Find a patient').fill('098765 43210')
    await page.keyboard.press('Enter')
    await expect(page.locator('tbody tr')).toHaveText([/Online One/])
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('link', { name: 'Export CSV' }).click(),
    ])
    expect((await readFile(await download.path(), 'utf8')).trim().split('\r\n')).toHaveLength(2)
    await page.getByRole('link', { name: 'Online One' }).click()
    await page.getByRole('link', { name: 'Book next visit' }).click()
    await page.waitForURL(/create/)
    await page.locator('form[data-form-ready=true]').waitFor()
    await expect(page.locator('#field-phone')).toHaveValue('+919876543210')
    await page.locator('#field-date').fill(date)
    await page.getByRole('button', { name: '12:00 PM, not free' }).click()
    const chosenTime = page
      .getByRole('group', { name: 'Time' })
      .getByRole('button', { pressed: true })
    await expect(chosenTime).toHaveAccessibleName('12:00 PM, not free')
    await page.locator('#action-save').click()
    await expectToast(page, '12:00 PM is full. Choose another time, or tick Overbook.')
    await page.locator('#field-date').fill(days.findLast(({ closed }) => !closed).date)
    await page.locator('#action-save').click()
    await expect(page.getByText('Other visits with this phone')).toBeVisible()
    // The slot is full now, but with this appointment.
    await expect(page.getByRole('button', { name: '01:00 PM', exact: true })).toBeVisible()
    await expect(chosenTime).toHaveAccessibleName('12:00 PM')
    await atBothWidths(page, 'appointment')
  })

  await test.step('a form saves twice running, but not over a colleague’s change', async () => {
    const save = async (notes) => {
      await expect(async () => {
        await page.locator('#field-notes').clear()
        await page.locator('#field-notes').fill(notes)
        await expect(page.locator('#action-save')).toBeEnabled({ timeout: 2000 })
      }).toPass()
      const [response] = await Promise.all([
        page.waitForResponse((each) => each.request().method() === 'PATCH'),
        page.locator('#action-save').click(),
      ])
      // Payload resets the form after the answer, and would drop the next text if typed before that.
      if (response.ok())
        await expect(page.locator('[data-sonner-toast][data-front=true]')).toContainText(
          'successfully',
        )
      return response.status()
    }
    expect([await save('First'), await save('Second')]).toEqual([200, 200])
    await site.staff.patch(`appointments/${page.url().split('/').at(-1)}`, { time: '17:00' })
    expect(await save('Third')).toBe(409)
    await expectToast(page, 'changed after you opened it')
  })

  await test.step('a closure is cancelled and told in one action, and a selection is deleted', async () => {
    await site.staff.post('special-days', { date, closed: true })
    await page.goto('/admin?view=attention')
    await atBothWidths(page, 'attention')
    await press(page, 'Cancel, refund and tell all')
    await expect(page.getByRole('article')).toHaveText([/Queue 20.*No e-mail address/])
    await expect
      .poll(() =>
        site.mail.to('queue@example.com').filter(({ subject }) => subject.startsWith('Cancelled')),
      )
      .toHaveLength(8)

    await page.goto('/admin/collections/appointments')
    await atBothWidths(page, 'appointments')
    await page.goto('/admin/collections/appointments?search=queue')
    await page.locator('#select-all').check()
    await press(page, 'Delete 9 selected')
    await expectToast(page, 'Selected appointments deleted')
    expect(await site.all('appointments', { fullName: /Queue/ })).toEqual([])
  })

  await test.step('she reads a message and follows up an abandoned payment', async () => {
    await page.goto('/admin/collections/contact-submissions')
    await expect(page.getByText('No contact form submissions yet.')).toBeVisible()
    const api = trpcClient(site.url)
    await api.contact.send.mutate({
      name: 'A Visitor',
      email: 'visitor@example.com',
      subject: 'Hours & bcc=x',
      message: 'Open on Sunday?',
    })
    await api.booking.abandon.mutate({
      ...bookingForm({ date, time: '09:00', followUp: true }),
      reason: 'payment_failed',
    })
    await page.reload()
    await expect(page.getByText('Unread', { exact: true })).toBeVisible()
    await atBothWidths(page, 'messages')
    await page.getByRole('link', { name: 'Hours & bcc' }).click()
    await expect(page.getByText(/^Received \w+ \d+, \d{4} at/)).toBeVisible()
    await expect(page.getByRole('link', { name: 'Reply' })).toHaveAttribute(
      'href',
      'mailto:visitor@example.com?subject=Re%3A%20Hours%20%26%20bcc%3Dx',
    )
    await expect.poll(() => site.all('contact-submissions', { read: true })).toHaveLength(1)

    await page.goto('/admin/collections/abandoned-payments')
    await press(page, 'Followed up')
    await expect.poll(() => site.all('abandoned-payments', { retargeted: true })).toHaveLength(1)
    await atBothWidths(page, 'abandoned')
    await page.goto('/admin/globals/schedule')
    await expect(page.getByLabel('Fee paid online (₹)')).toHaveValue('299')
    await atBothWidths(page, 'schedule')
  })

  await test.step('one who comes today is marked as arrived', async () => {
    const today = clinicClock(new Date()).date
    await site.staff.post('appointments', {
      ...{ fullName: 'Here Today', phone: '9000054321', date: today, time: '23:00' },
      ...{ overbook: true, backdate: true },
    })
    await page.goto(`${site.url}/admin?date=${today}`)
    await press(row('Here Today'), 'Arrived')
    await expect(row('Here Today').getByRole('button', { name: 'Take payment' })).toBeVisible()
  })
})
