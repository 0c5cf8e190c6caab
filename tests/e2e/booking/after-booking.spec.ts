import { readFile } from 'node:fs/promises'
import { book, openForm, timeChoice, toast } from '../../support/booking-page'
import { DESKTOP, expect, expectAccessible, shoot, test, useNewClinic } from '../../support/browser'
import { newAddress } from '../../support/clients'

useNewClinic()

const email = 'course@example.com'

async function mailWith(site, subject) {
  const find = () => site.mail.to(email).findLast((mail) => mail.subject.startsWith(subject))
  await expect.poll(find).toBeTruthy()
  return find()
}
const linkIn = ({ text }) => /http:\/\/localhost\S+#\S+/.exec(text)[0]

test('a patient goes from the confirmation mail through a move, a sign-in and a cancellation to the refund', async ({
  page,
  context,
  site,
  request,
  outsideRequests,
}) => {
  const [date, newDate] = [await site.freeDay(), await site.freeDay()]
  const addresses = []
  context.on('request', (sent) => addresses.push(sent.url(), sent.headers().referer))
  await book(page, { date, email })
  const [{ token, reference, paymentId }] = await site.all('appointments', { email })
  expect(await page.content()).not.toContain(token)
  await page.getByRole('link', { name: 'Manage your booking' }).click()
  await expect(page.getByRole('region', { name: 'Receipt' })).toContainText(paymentId)
  await context.clearCookies()
  await page.goto('/')

  const manage = linkIn(await mailWith(site, 'Confirmed'))
  expect((await page.goto(manage)).headers()['cache-control']).toContain('no-store')
  await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', /noindex/)
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Add to calendar' }).click(),
  ])
  expect(await readFile(await download.path(), 'utf8')).toContain(
    `DTSTART:${date.replaceAll('-', '')}T053000Z`,
  )
  await expectAccessible(page)
  await shoot(page, 'manage-360')

  await page.getByRole('button', { name: 'Choose another time' }).click()
  await page.getByLabel('Date', { exact: true }).fill(newDate)
  await timeChoice(page, '04:00 PM').check()
  await expect(page.getByRole('dialog')).toContainText('Your ₹299 carries over')
  await shoot(page, 'move-360', false)
  await page.getByRole('button', { name: /^Move to/ }).click()
  await expect(toast(page)).toHaveText('Your appointment has been moved.')
  expect((await mailWith(site, 'Moved')).subject).toContain('04:00 PM')

  await page.getByRole('link', { name: 'All my appointments' }).click()
  for (const typed of ['nobody@example.com', ' Course@Example.com']) {
    await page.getByLabel('The email address').fill(typed)
    await Promise.all([
      page.waitForResponse(/signin\/email/),
      page.getByRole('button', { name: 'Email me a sign-in link' }).click(),
    ])
    await expect(page.getByRole('main').getByRole('status')).toContainText(
      'If that address has a booking',
    )
  }
  await expectAccessible(page)
  await shoot(page, 'sign-in-360')
  const link = linkIn(await mailWith(site, 'Sign in'))
  expect(site.mail.to('nobody@example.com')).toEqual([])

  // A scanner opens the link, and even the address behind its button.
  await page.goto(link)
  expect((await request.get(`/api/auth/callback/email?token=${link.split('#')[1]}`)).status()).toBe(
    405,
  )
  await page.reload()
  await page.getByRole('button', { name: 'Sign in' }).click()
  await expect(page.getByRole('region', { name: 'Coming up' })).toContainText('04:00 PM')
  await expectAccessible(page)
  await shoot(page, 'account-360')
  expect(
    (await page.request.get('/api/appointments', { headers: { Origin: site.url } })).status(),
  ).toBe(403)
  expect(await site.all('users', { email })).toEqual([])

  await openForm(page, await page.getByRole('link', { name: 'Book again' }).getAttribute('href'))
  await expect(page.getByLabel('Phone', { exact: true })).toHaveValue('+919876543210')
  await page.goto('/account')
  await page.getByRole('link', { name: 'Manage' }).click()
  await page.getByRole('button', { name: 'Cancel appointment' }).click()
  await expect(page.getByRole('dialog')).toContainText('Your ₹299 is refunded in full')
  await shoot(page, 'cancel-360', false)
  await page.getByRole('button', { name: 'Cancel and refund' }).click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('This appointment is cancelled')
  await expect(page.getByRole('region', { name: 'Receipt' })).toContainText('Refunded')
  await mailWith(site, 'Refunded')
  expect(
    site.gateway.books.refunds.filter((refund) => refund.payment_id === paymentId),
  ).toHaveLength(1)
  await page.setViewportSize(DESKTOP)
  await shoot(page, 'manage-1280')

  await page.goto('/account')
  await page.getByRole('button', { name: 'Sign out' }).click()
  await page.getByLabel('The email address').waitFor()
  expect(await (await page.request.get(`/booking?again=${reference}`)).text()).not.toContain(
    '9876543210',
  )
  await page.goto(link)
  await page.getByRole('button', { name: 'Sign in' }).click()
  await expect(page.getByText('That link has been used')).toBeVisible()

  expect(outsideRequests).toEqual([])
  expect([...addresses, ...site.log].join('\n')).not.toMatch(
    new RegExp(`${token}|course(@|%40)`, 'i'),
  )

  await page.setViewportSize({ width: 360, height: 400 })
  for (const [index, { html }] of [
    ...site.mail.to(email),
    site.mail.to('clinic@example.com').at(-1),
  ].entries()) {
    await page.goto('about:blank')
    await page.setContent(html)
    await expectAccessible(page)
    await shoot(page, `mail-${index}`)
  }
})

test('the sign-in form takes five requests from one address', async ({ page }) => {
  await page.goto('/account')
  for (let count = 1; count <= 6; count++) {
    await page.getByLabel('The email address').fill(`person${count}@example.com`)
    await Promise.all([
      page.waitForResponse(/signin\/email/),
      page.getByRole('button', { name: 'Email me a sign-in link' }).click(),
    ])
    await expect(page.getByRole('main').getByRole('status')).toContainText(
      count <= 5 ? 'on its way' : 'the limit is 5 in 10 minutes',
    )
  }
})

test('the sixth sign-in mail to one address is refused aloud, whoever it belongs to', async ({
  page,
  context,
}) => {
  await page.goto('/account')
  await page.getByLabel('The email address').fill('eager@example.com')
  for (let count = 1; count <= 6; count++) {
    await context.setExtraHTTPHeaders({ 'X-Forwarded-For': newAddress() })
    await Promise.all([
      page.waitForResponse(/signin\/email/),
      page.getByRole('button', { name: 'Email me a sign-in link' }).click(),
    ])
    await expect(page.getByRole('main').getByRole('status')).toContainText(
      count <= 5 ? 'on its way' : 'Too many mails to one address',
    )
  }
})

test('a desk booking’s link opens Booking Confirmed!, and a wrong link opens nothing', async ({
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/404/)
  const { doc } = (
    await site.staff.post('appointments', {
      date: await site.freeDay(),
      time: '10:00',
      fullName: 'Phone Patient',
      phone: '9876543210',
    })
  ).body
  await page.goto(`/booking/manage#${doc.token}.`)
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Booking Confirmed!')
  await expect(page.getByRole('main')).toContainText('at least 24 hours ahead')
  await expect(page.getByRole('main')).not.toContainText('Check your email')
  await page.goto(`/booking/manage#${'x'.repeat(32)}`)
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('We could not find this booking')
})
