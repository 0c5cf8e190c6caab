import { readFileSync } from 'node:fs'
import { clinicClock } from '@/domain/clinic-time'
import {
  expect,
  expectAccessible,
  expectToast,
  signInBrowser,
  test,
  useNewClinic,
} from '../../support/browser'

useNewClinic()

test('the desk closes the day, and the owner follows a figure to its rows and takes the CSV', async ({
  page,
  site,
}) => {
  const fullName = 'Month End'
  const patient = (await site.staff.post('patients', { fullName, phone: '9000054321' })).body.doc
  const sell = (paise) =>
    site.staff.post('bills', {
      ...{ patient: patient.id, lines: [{ label: 'Oil', unitPaise: paise }] },
      payments: [{ amountPaise: paise, method: 'cash' }],
    })
  const { number } = (await sell(123400)).body.doc
  const receivedOn = clinicClock(new Date()).date
  await signInBrowser(page)
  await page.goto(`/admin?date=${receivedOn}`)

  const closing = page.getByRole('region', { name: 'Closing the day' })
  await closing.getByRole('button', { name: 'Close the day' }).click()
  await page.getByLabel('Cash in the box now').fill('₹ 10')
  await page.getByRole('button', { name: 'Save the count' }).click()
  await expectToast(page, /Day closed: ₹[\d,.]+ short/)
  await expect(closing).toContainText(/Closed by Owner at .*counted ₹10:/)
  await sell(5000)
  await page.reload()
  await expect(closing).toContainText('Cash since that count: ₹50 taken.')

  await page.getByRole('link', { name: 'Reports' }).click()
  const download = page.waitForEvent('download')
  await page.getByRole('link', { name: 'CSV for the accountant' }).click()
  expect(readFileSync(await (await download).path(), 'utf8')).toContain(`1234,"${number}"`)
  await expectAccessible(page)
  const items = page.getByRole('row', { name: /Medicines and other items/ }).getByRole('link')
  const figure = await items.innerText()
  await items.click()
  await expect(page.locator('.desk-bar strong')).toHaveText(figure)
  await expect(page.getByRole('listitem').filter({ hasText: number })).toContainText(fullName)
})
