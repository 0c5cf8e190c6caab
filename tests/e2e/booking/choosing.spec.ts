import {
  checkout,
  expectConfirmed,
  fillForm,
  openForm,
  submit,
  summary,
  timeChoice,
  toast,
} from '../../support/booking-page'
import { expect, expectAccessible, shoot, test, useNewClinic } from '../../support/browser'
import { trpcClient } from '../../support/clients'

useNewClinic()

test('a patient books a woman on a Sunnah day, and keeps her and the deadline through a move', async ({
  page,
  site,
}) => {
  const { staff } = site
  const HIJAMA = 'Wet Cupping (Hijama)'
  await staff.post('globals/schedule', {
    startEveryMinutes: 15,
    seatsPerSlot: 2,
    noticeDays: 2,
    freeChangeHours: 30,
  })
  const { days } = await trpcClient(site.url).availability.window.query({ service: HIJAMA })
  const { date } = days.find(({ sunnahDay, closed }, index) => sunnahDay && !closed && index > 0)
  const [dayOff] = days.filter((day) => !day.closed && day.date !== date)
  const [hijama] = await site.all('services', { label: HIJAMA })
  await staff.post('practitioners', { name: 'Male Doctor', sex: 'man' })
  await staff.post('practitioners', {
    name: 'Lady Doctor',
    sex: 'woman',
    about: 'She gives Hijama.',
    services: [hijama._id],
    leave: [{ from: dayOff.date }, { from: date, untilTime: '12:00' }],
  })

  await page.goto('/about')
  await expect(page.locator('#team').getByRole('heading', { level: 3 })).toHaveText(['Lady Doctor'])

  await page.goto('/service/wet-cupping')
  await openForm(page, await page.locator(`#sunnah-days a[href$="${date}"]`).getAttribute('href'))
  await expect(page.locator('select')).toHaveValue(HIJAMA)
  await expect(page.getByRole('radio', { name: /Sunnah day/, checked: true })).toHaveValue(date)
  await expect(page.getByText('from the day after tomorrow onwards')).toBeVisible()
  await expect(page.getByText('Cancel up to 30 hours before')).toBeVisible()

  await fillForm(page, { date, time: '10:15 AM', service: HIJAMA })
  const woman = page.getByRole('radio', { name: 'A woman' })
  await woman.check()
  await expect(page.getByText('10:15 AM is not available for this visit.')).toBeVisible()
  await expect(timeChoice(page, '10:15 AM')).toHaveCount(0)

  const dateField = page.getByLabel('Date', { exact: true })
  await dateField.fill(dayOff.date)
  await expect(page.getByRole('radio', { name: /Not available/, checked: true })).toBeDisabled()
  await expect(page.getByText('A woman practitioner is not available on this date.')).toBeVisible()
  await dateField.fill(date)
  await timeChoice(page, '02:45 PM').check()

  await page.locator('select').selectOption('Steam Bath Therapy')
  await expect(page.getByText('A woman practitioner is not available for Steam Bath')).toBeVisible()
  await submit(page)
  await expect(toast(page)).toHaveText('Please choose a practitioner from the list')
  await page.locator('select').selectOption(HIJAMA)
  await expect(timeChoice(page, '02:45 PM')).toBeEnabled()
  await expectAccessible(page)
  await shoot(page, 'choosing-360')

  const terms = /75 minutes.*A woman practitioner/
  const pay = async () => {
    await submit(page)
    await expect(summary(page)).toContainText(terms)
    await summary(page).getByRole('button', { name: 'Pay ₹299' }).click()
  }
  await pay()
  await checkout(page, 'Pay').waitFor()
  await openForm(page)
  await expect(woman).toBeChecked()
  await pay()
  await checkout(page, 'Pay').click()
  await expectConfirmed(page)
  await expect(page.getByRole('main')).toContainText(terms)

  await staff.post('globals/schedule', { freeChangeHours: 168 })
  await page.getByRole('link', { name: 'Manage your booking' }).click()
  await expect(page.getByText(/free, until .* at 08:45 AM/)).toBeVisible()
  await page.getByRole('button', { name: 'Choose another time' }).click()
  await dateField.fill(date)
  await expect(timeChoice(page, '02:45 PM, not available')).toBeDisabled()
  await expect(timeChoice(page, '11:00 AM')).toHaveCount(0)
  // It overlaps only the visit that is moving.
  await timeChoice(page, '03:00 PM').check()
  await shoot(page, 'choosing-move-360', false)
  await page.getByRole('button', { name: /^Move to/ }).click()
  await expect(toast(page)).toHaveText('Your appointment has been moved.')
  await expect(page.getByRole('main')).toContainText(/03:00 PM.*75 minutes.*A woman practitioner/)
})
