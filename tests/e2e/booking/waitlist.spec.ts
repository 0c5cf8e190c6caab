import { formatShortDay } from '@/domain/clinic-time'
import {
  expect,
  expectNoSidewaysScroll,
  shoot,
  signInBrowser,
  test,
  useNewClinic,
} from '../../support/browser'

useNewClinic()

test('a patient joins for a full day, and their link opens the filled-in form once it frees', async ({
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/400.*waitlist\.join/)
  const date = await site.freeDay()
  const block = await site.staff.post('time-blocks', { date, from: '00:00', until: '23:45' })
  const dialog = page.getByRole('dialog')
  await page.goto(`/booking?service=unani-consultation`)
  const day = page.locator(`input[name=day][value="${date}"]`)
  while (!(await day.count())) await page.getByRole('button', { name: 'Later weeks' }).click()
  await day.check()
  await page.getByRole('button', { name: 'Join the wait-list' }).click()
  await expect(dialog.getByRole('checkbox', { name: formatShortDay(date) })).toBeChecked()
  await dialog.getByRole('button', { name: 'Join the wait-list' }).click()
  await expect(dialog.getByLabel('Full name')).toBeFocused()
  await dialog.getByLabel('Full name').fill('Nasreen Taj')
  await expect(dialog.getByRole('alert')).toBeHidden()
  await dialog.getByLabel('Phone').fill('99001 77889')
  await shoot(page, 'waitlist-join', false)
  await dialog.getByRole('button', { name: 'Join the wait-list' }).click()
  const link = await dialog.getByRole('link', { name: /wait-list link/ }).getAttribute('href')

  await site.staff.delete(`time-blocks/${block.body.doc.id}`)
  await signInBrowser(page)
  await page.goto('/admin?view=waitlist')
  await expect(page.getByRole('article', { name: 'Nasreen Taj' })).toContainText('Free now')
  await shoot(page, 'waitlist-desk')

  await page.goto(link)
  await expect(page.getByLabel('Full name')).toHaveValue('Nasreen Taj')
  await expect(page.locator('input[name=date]')).toHaveValue(date)
  await expect(page.locator('input[name=time]:checked')).toHaveCount(1)
  await expectNoSidewaysScroll(page)
  await shoot(page, 'waitlist-link')
  await page.getByRole('button', { name: 'Leave the wait-list' }).click()
  await expect(page.getByText('You have left this wait-list')).toBeVisible()
})
