import { bookingForm, trpcClient } from '../../support/clients'
import {
  expect,
  expectToast,
  shoot,
  signInBrowser,
  test,
  useNewClinic,
} from '../../support/browser'
import { publishable } from '../../support/posts'

useNewClinic()

test('staff release holds, dismiss a stuck mail, export in the list’s order and open records', async ({
  page,
  site,
}) => {
  const date = await site.freeDay()
  const { slots } = await trpcClient(site.url).availability.day.query({ date })
  const [booked, ...held] = slots.slice(0, 4).map(({ time }) => time)
  const email = 'always-rejected@example.com'
  site.mail.answers.content = ({ to }) => to.text.includes(email) && '554 5.7.1 Spam'
  const { token } = await site.bookOnline({ date, time: booked, email })
  for (const time of held)
    await trpcClient(site.url).booking.start.mutate(bookingForm({ date, time }))
  await expect.poll(() => site.all('outbox', { to: email, problem: /554/ })).toHaveLength(1)
  const logged = site.log.length

  page.on('dialog', (dialog) => dialog.accept())
  await signInBrowser(page)
  await page.goto(`/admin?view=day&date=${date}`)
  await shoot(page, 'holds')
  await page.getByRole('button', { name: 'Release', exact: true }).first().click()
  await expectToast(page, '1 released')
  await page.getByRole('button', { name: 'Release all 2' }).click()
  await expectToast(page, '2 released')
  await expect(page.getByRole('button', { name: /^Release/ })).toHaveCount(0)
  expect(await site.all('seats', { date })).toMatchObject([{ time: booked }])

  await page.goto('/admin?view=attention')
  await shoot(page, 'unsent-mail')
  await page
    .locator('.desk-row', { hasText: email })
    .getByRole('button', { name: 'Dismiss' })
    .click()
  await expectToast(page, 'Dismissed')
  expect(await site.all('outbox', { to: email })).toEqual([])

  await page.goto('/admin/collections/appointments?sort=-fullName')
  await expect(page.getByRole('link', { name: 'Export CSV' })).toHaveAttribute(
    'href',
    /sort=-fullName/,
  )
  // A later visit has the order from the saved preference, not the address.
  await page.goto('/admin/collections/appointments')
  await expect(page.getByRole('link', { name: 'Export CSV' })).toHaveAttribute(
    'href',
    /sort=-fullName/,
  )
  await site.db.collection('payload-preferences').deleteMany({ key: 'collection-appointments' })

  const [{ _id }] = await site.all('appointments', { token })
  const post = (
    await site.staff.post('posts?draft=true', publishable('Opened', { _status: 'draft' }))
  ).body.doc
  for (const path of [`appointments/${_id}`, `posts/${post.id}`]) {
    await page.goto(`/admin/collections/${path}`)
    await page.locator('form[data-form-ready=true]').first().waitFor()
  }
  await site.db.collection('payload-locked-documents').deleteMany({})
  expect(site.log.slice(logged).join('')).not.toContain('TypeError')
})
