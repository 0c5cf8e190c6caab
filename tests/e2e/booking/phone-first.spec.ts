import {
  checkout,
  expectConfirmed,
  fillForm,
  openForm,
  pressPay,
  submit,
  timeChoice,
  toast,
} from '../../support/booking-page'
import { expect, expectAccessible, shoot, test, useNewClinic } from '../../support/browser'

useNewClinic()

test('a mother with no e-mail books, saves her link, and books for her son', async ({
  page,
  context,
  site,
}) => {
  const date = await site.freeDay()
  const noEmail = page.getByLabel('I have no e-mail')
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  await openForm(page)
  await fillForm(page, { date, name: 'Amina Begum', phone: '98450 77001', email: '' })
  await submit(page)
  await expect(toast(page)).toHaveText('Invalid email address')
  await noEmail.check()
  await shoot(page, 'no-email-form')

  await test.step('a lost tab resumes with no e-mail', async () => {
    await pressPay(page)
    await expect(checkout(page, 'Pay')).toBeVisible()
    await openForm(page)
    await expect(noEmail).toBeChecked()
    await pressPay(page)
    await checkout(page, 'Pay').click()
    await expectConfirmed(page)
  })

  const [{ token, reference }] = await site.all('appointments', { date })
  await test.step('one press saves the link, which is not in the page', async () => {
    await expect(page.getByRole('main')).not.toContainText('Check your email')
    await expectAccessible(page)
    await shoot(page, 'no-email-confirmed')
    await page.getByRole('button', { name: 'Copy' }).click()
    await expect(toast(page)).toContainText('Link copied')
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(`manage#${token}`)
    expect(await page.content()).not.toMatch(new RegExp(`${token}|9845077001`))
    const whatsApp = page.waitForRequest(/wa\.me\/919845077001/)
    await page.route(/wa\.me/, (route) => route.fulfill({ status: 204 }))
    await page.getByRole('button', { name: 'Send it to my WhatsApp' }).click()
    expect((await whatsApp).url()).toContain(token)
  })

  const alive = page.waitForResponse(/availability\.window/)
  await page.getByRole('link', { name: 'Book for someone else in the family' }).click()
  await alive
  expect(new URL(page.url()).search).toBe(`?family=${reference}`)
  await expect(timeChoice(page, '12:00 PM')).toBeChecked()
  await expect(page.getByLabel('Full name')).toBeEmpty()
  await shoot(page, 'family-form')
  await page.getByLabel('Full name').fill('Yusuf Khan')
  await pressPay(page)
  await checkout(page, 'Pay').click()
  await expectConfirmed(page)
  const family = await site.all('appointments', { date, phone: '+919845077001', email: null })
  expect(new Set(family.map(({ paymentId }) => paymentId)).size).toBe(2)
  expect(site.log.join('')).not.toContain(token)
})
