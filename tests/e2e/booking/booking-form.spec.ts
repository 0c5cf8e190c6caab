import { openForm, submit, timeChoice, toast } from '../../support/booking-page'
import { expect, test, useNewClinic } from '../../support/browser'
import { trpcClient } from '../../support/clients'

useNewClinic()

test('the form names its first mistake, in the clinic’s days', async ({
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/400.*booking\.check/)
  await openForm(page)
  const { days } = await trpcClient(site.url).availability.window.query()
  const date = page.getByLabel('Date', { exact: true })
  await expect(date).toHaveAttribute('min', days[0].date)
  await expect(date).toHaveAttribute('max', days.at(-1).date)
  await expect(timeChoice(page, '11:00 AM')).toBeDisabled()
  await expect(page.getByRole('radio', { name: /^Friday.*Closed/ }).first()).toBeDisabled()
  const calendar = page.getByRole('group', { name: 'Calendar' })
  await expect(calendar.getByRole('paragraph').first()).toHaveText(/^[A-Z][a-z]+( – [A-Z][a-z]+)?$/)

  const mends = [
    ['Name must be at least 2 characters', () => page.getByLabel('Full name').fill('Test Patient')],
    [
      'Invalid email address',
      () => page.getByLabel('Email', { exact: true }).fill('a@example.com'),
    ],
    ['Invalid phone number', () => page.getByLabel('Phone', { exact: true }).fill('00000 00000')],
    [
      'Date must be between tomorrow and 3 months from now',
      async () => date.fill(await site.freeDay()),
    ],
    ['Please select a time', () => timeChoice(page, '11:00 AM').check()],
    ['Please select a service', () => page.locator('select').selectOption('Not decided Yet')],
    ['Invalid phone number', () => date.fill(days.find(({ closed }) => closed).date)],
  ]
  for (const [message, mend] of mends) {
    await submit(page)
    await expect(toast(page)).toHaveText(message)
    await mend()
  }
  await expect(page.getByText('No time slots available for this date.')).toBeVisible()
})

test('if the form’s checks do not load, the server names the mistake', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/400.*booking\.check/, /ERR_FAILED/)
  await openForm(page)
  await page.route('**/_next/static/**', (route) => route.abort())
  const asked = page.waitForResponse(/booking\.check/)
  await submit(page)
  await asked
  await expect(toast(page)).toHaveText('Name must be at least 2 characters')
})

test('links preselect the service and the notes', async ({ page }) => {
  for (const [query, service, notes] of [
    ['service=unani-consultation', 'Unani Consultation', /^$/],
    ['treatment=cholesterol', 'Unani Consultation', /Raised cholesterol/],
    ['service=constructor&treatment=<b>', '', /^$/],
  ]) {
    await page.goto(`/booking?${query}`)
    await expect(page.locator('select')).toHaveValue(service)
    await expect(page.getByLabel('Notes')).toHaveValue(notes)
  }
})

test('when availability cannot be read, every slot is offered', async ({
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to load resource/)
  await openForm(page)
  await page.route('**/availability.*', (route) => route.abort())
  await page.getByLabel('Date', { exact: true }).fill(await site.freeDay())
  await expect(toast(page)).toHaveText(
    'Unable to check current bookings, but you can still make a request.',
  )
  await expect(page.locator('[name=time]:enabled')).toHaveCount(12)
})
