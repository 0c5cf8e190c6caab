import { book } from '../../support/booking-page'
import {
  DESKTOP,
  expect,
  expectAccessible,
  shoot,
  signInBrowser,
  test,
  useNewClinic,
} from '../../support/browser'
import { WET_CUPPING } from '../../support/health-form'

useNewClinic()

async function fillIn(page, yesTo?) {
  const form = page.getByRole('form', { name: 'Health form' })
  await form.getByLabel('I am the patient').check()
  for (const no of await form.getByRole('radio', { name: 'No', exact: true }).all())
    await no.check()
  if (yesTo) await form.getByRole('group', { name: yesTo }).getByLabel('Yes').check()
  await form.getByLabel('I have read this').check()
  return form.getByRole('button', { name: 'Send my answers' })
}

test('a patient answers at home and again on the tablet, and the doctor sees the worrying answer', async ({
  page,
  context,
  site,
}) => {
  const [date, fullName] = [await site.freeDay(), 'Screened Patient']
  await book(page, { date, name: fullName, service: WET_CUPPING })
  await shoot(page, 'screening-confirmation-360')
  await page.getByRole('link', { name: 'Answer the health form' }).click()
  const send = await fillIn(page, /blood thinner/)
  await expectAccessible(page)
  await shoot(page, 'screening-form-360')
  await send.click()
  await expect(page.getByText('The health form has been answered.')).toBeVisible()

  await page.setViewportSize(DESKTOP)
  await signInBrowser(page)
  const otherTab = await context.newPage()
  await otherTab.goto('/admin?view=attention')
  await page.goto(`/admin?date=${date}`)
  const card = page.getByRole('article', { name: fullName })
  await expect(card.getByRole('img', { name: 'See the doctor' })).toBeVisible()
  await card.getByText(fullName).click()
  await page.getByText('Have it answered again').click()
  await page.getByRole('button', { name: 'Show a QR code' }).click()
  await expect(page.getByRole('img', { name: /QR code/ })).toBeVisible()
  await shoot(page, 'screening-diary-1280', false)

  const session = (await context.cookies()).find(({ name }) => name === 'payload-token').value
  page.once('dialog', (dialog) => dialog.accept())
  await page.getByRole('button', { name: 'Hand this tablet over' }).click()
  await expect(page).toHaveURL(/\/health-form#/)
  await expect(otherTab).toHaveURL(/\/health-form#/)
  await otherTab.close()
  await expect(page.getByRole('link', { name: 'Admin' })).toBeHidden()
  const headers = { Authorization: `JWT ${session}` }
  expect((await fetch(`${site.url}/api/appointments`, { headers })).status).toBe(403)
  await (await fillIn(page)).click()
  await expect(page.getByRole('heading', { name: 'Thank you' })).toBeVisible()

  await signInBrowser(page)
  await page.goto('/admin?view=attention')
  await card.getByRole('button', { name: 'Read the answers' }).click()
  await expect(card.locator('[data-worrying]')).toContainText('blood thinner')
  await shoot(page, 'screening-attention-1280')
  await card.getByRole('button', { name: 'Mark as seen' }).click()
  await expect(card).toBeHidden()
})
