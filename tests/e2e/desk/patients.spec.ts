import {
  DESKTOP,
  expect,
  expectAccessible,
  expectToast,
  shoot,
  signInBrowser,
  test,
  useNewClinic,
} from '../../support/browser'

useNewClinic()

const WARFARIN = 'On warfarin, no wet cupping'
const RECEPTION = { email: 'front-desk@example.com', password: 'a-long-password' }
const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click()

test('reception books a known patient, sees her alert throughout, and merges her double', async ({
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 409/)
  const [date, later] = [await site.freeDay(), await site.freeDay()]
  const phone = '99001 12233'
  await site.staff.post('users', { ...RECEPTION, name: 'Front Desk', role: 'reception' })
  await site.staff.post('patients', { fullName: 'Zubeida Begum', phone, alert: WARFARIN })
  const popup = page.getByRole('dialog')
  const suggestion = page
    .getByRole('list', { name: 'Known patients' })
    .getByRole('button', { name: 'Zubeida Begum' })
  await page.setViewportSize(DESKTOP)
  await signInBrowser(page, RECEPTION)

  await test.step('a gap, her name and the alert book her', async () => {
    await page.goto(`/admin?date=${date}`)
    await expect(page.getByRole('link', { name: /Reports|Privacy|Launch/ })).toHaveCount(0)
    await page.locator('.diary-gap').first().press('Enter')
    await popup.getByLabel('Name').fill('zub')
    page.once('dialog', (question) => question.dismiss())
    await page.keyboard.press('Escape')
    await suggestion.click()
    await popup.getByLabel('I have read the alert').check()
    await shoot(page, 'patient-book-1280', false)
    await press(popup, 'Book this time')
    const card = page.getByRole('article', { name: 'Zubeida Begum' })
    await expect(card).toContainText(WARFARIN)
    await card.getByRole('button', { name: 'More' }).press('Enter')
    await expect(popup.getByRole('button', { name: /Delete/ })).toHaveCount(0)
  })

  await test.step('her next visit is refused until the alert is read', async () => {
    await popup.getByRole('link', { name: 'Book next visit' }).click()
    await expect(page.locator('.patient-field')).toContainText(WARFARIN)
    await page.locator('#field-date').fill(later)
    await page.getByRole('button', { name: '03:00 PM', exact: true }).click()
    await page.locator('#action-save').click()
    await expectToast(page, 'This patient has an alert')
    await page.getByLabel('I have read the alert').check()
    await page.locator('#action-save').click()
    await expect(page.getByRole('button', { name: 'Link to another patient' })).toBeVisible()
  })

  await test.step('her page points out a double, and takes its visit in', async () => {
    await site.staff.post('appointments', { fullName: 'Zubaida Begam', phone, date, time: '17:00' })
    await page.locator('.patient-field').getByRole('link', { name: 'Zubeida Begum' }).click()
    const visits = page.locator('.patient-panel [href*="/appointments/"]:not(.main)')
    await expect(page.locator('.patient-panel .patient-alert')).toContainText(WARFARIN)
    await expect(visits).toHaveCount(2)
    await shoot(page, 'patient-1280')
    await expectAccessible(page, '.document-fields__main')

    await site.staff.post('patients', { fullName: 'Zubeida B', phone: '99001 44556' })
    await press(page, 'Merge another record into this one')
    await page.getByLabel('Which record is the same person?').fill('9900144556')
    const asked = page.waitForEvent('dialog').then(async (question) => {
      await question.dismiss()
      return question.message()
    })
    await page.getByRole('list', { name: 'Known patients' }).getByRole('button').click()
    expect(await asked).toMatch(/^Move all of Zubeida B .*44556/)

    page.once('dialog', (question) => question.accept())
    await press(page.getByRole('article', { name: 'Zubaida Begam' }), 'Merge')
    await expect(visits).toHaveCount(3)
  })
})
