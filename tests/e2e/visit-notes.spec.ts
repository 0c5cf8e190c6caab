import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  openSite,
  shoot,
  signInToAdmin,
  test,
} from '../support/browser'
import { trpcClient } from '../support/clients'
import { phonePhoto } from '../support/picture'
import { OWNER } from '../support/third-parties'

const TABLET = { width: 820, height: 1180 }
const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click()

let site
test.beforeAll(async () => (site = await openSite()))
test.afterAll(() => site.close())

test('the doctor writes a note from the last one, adds a photo and prints the advice', async ({
  page,
}) => {
  const add = async (path, data) => (await site.staff.post(path, data)).body.doc.id
  const { days } = await trpcClient(site.url).availability.window.query()
  const { date } = days.slice(2).find((day) => new Date(day.date).getUTCDay() === 2)
  await site.staff.post('globals/clinic', { doctor: { name: 'Test Doctor', registration: 'U-42' } })
  const alert = 'On warfarin'
  const patient = await add('patients', { fullName: 'Test Patient', phone: '9876543210', alert })
  const appointment = await add('appointments', { date, time: '10:00', patient })
  await add('visit-notes', {
    ...{ patient, complaint: 'Stiff back', pulse: '72', advice: 'Walk daily' },
    points: ['left-calf'],
  })
  const stored = async () =>
    (await site.staff.get(`visit-notes?where[appointment][equals]=${appointment}`)).body.docs

  await page.setViewportSize(TABLET)
  await signInToAdmin(page, OWNER, site.url)
  await page.goto(`${site.url}/admin?date=${date}`)
  await press(page.getByRole('article', { name: 'Test Patient' }), 'More')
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
  await expectNoSidewaysScroll(page)
  await expectAccessible(page)
  await shoot(page, 'visit-note')

  // Straight after typing, so the link must wait for the save.
  await page.getByLabel('Medicines').fill('Roghan, at night')
  await page.getByRole('link', { name: 'Print advice' }).click()
  const sheet = page.locator('.advice__sheet')
  await expect(sheet).toContainText(/Registration U-42.*Walk daily.*Roghan, at night/)
  await expect(sheet).not.toContainText(/easier|130\/85|warfarin|kahil/)
  await shoot(page, 'visit-note-advice')

  await page.goto(`${site.url}/admin/collections/patients/${patient}`)
  const notes = page.getByRole('region', { name: 'Visit notes' })
  await expect(notes.getByRole('listitem')).toContainText(['Back is easier', 'Stiff back'])
})
