import {
  expect,
  expectAccessible,
  shoot,
  signInBrowser,
  test,
  useNewClinic,
} from '../../support/browser'
import { phonePhoto } from '../../support/picture'

useNewClinic()

const TABLET = { width: 820, height: 1180 }
const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click()

test('the doctor writes a note from the last one, adds a photo and prints the advice', async ({
  page,
  site,
}) => {
  const add = async (path, data) => (await site.staff.post(path, data)).body.doc.id
  const date = await site.freeDay()
  const alert = 'On warfarin'
  const patient = await add('patients', { fullName: 'Noted Patient', phone: '9900554433', alert })
  const appointment = await add('appointments', { date, time: '10:00', patient })
  await add('visit-notes', {
    ...{ patient, complaint: 'Stiff back', pulse: '72', advice: 'Walk daily' },
    points: ['left-calf'],
  })
  const stored = async () =>
    (await site.staff.get(`visit-notes?where[appointment][equals]=${appointment}`)).body.docs

  await page.setViewportSize(TABLET)
  await signInBrowser(page)
  await page.goto(`/admin?date=${date}`)
  await press(page.getByRole('article', { name: 'Noted Patient' }), 'More')
  await press(page.getByRole('dialog'), 'Write note')
  await expect(page.locator('.note-heading')).toContainText(alert)

  await page.getByLabel('Complaint').fill('Back is easier')
  await press(page, 'Carry over the text')
  await press(page, 'Carry over the points')
  await page.getByRole('checkbox', { name: 'Base of the neck (kahil)' }).click()
  await page.getByRole('checkbox', { name: 'Sacrum' }).press('Space')
  await page.getByLabel('Blood pressure').fill('130/85')
  await page.getByLabel('Blood pressure').press('Enter')
  await expect.poll(stored).toMatchObject([
    {
      ...{ complaint: 'Back is easier', pulse: null, bloodPressure: '130/85' },
      ...{ advice: 'Walk daily', points: ['left-calf', 'base-of-neck', 'sacrum'] },
    },
  ])
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'Back.jpg', mimeType: 'image/jpeg', buffer: await phonePhoto() })
  await expect(page.getByRole('link', { name: 'Back', exact: true })).toBeVisible()
  await expectAccessible(page, '.document-fields')
  await shoot(page, 'visit-note')

  // Straight after typing, so the link must wait for the save.
  await page.getByLabel('Medicines').fill('Roghan, at night')
  await page.getByRole('link', { name: 'Print advice' }).click()
  const sheet = page.locator('.advice__sheet')
  await expect(sheet).toContainText(/Noted Patient.*Walk daily.*Roghan, at night/)
  await expect(sheet).not.toContainText(/easier|130\/85|warfarin|kahil/)
  await shoot(page, 'visit-note-advice')
  const pdf = await page.pdf({ format: 'A5' })
  expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1)

  const [{ id }] = await stored()
  await page.goto(`/admin/collections/visit-notes/${id}/versions`)
  await expect(page.locator('.note-list li').first()).toContainText(/Owner.*Medicines/)
  await expect(page.locator('.doc-header__title')).toHaveText(/^\w+ \d\d, \d{4}$/)
  await shoot(page, 'visit-note-versions')
})
