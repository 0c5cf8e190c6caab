import { addDays } from '@/domain/clinic-time'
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
import { trpcClient } from '../../support/clients'

const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click()

useNewClinic()

test('the desk books, blocks and moves in the diary of two practitioners', async ({
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 409/)
  const add = async (path, data) => (await site.staff.post(path, data)).body.doc.id
  const { days } = await trpcClient(site.url).availability.window.query()
  const date = days.slice(2).find((day) => new Date(day.date).getUTCDay() === 2).date
  const account = (await site.staff.get('users/me')).body.user.id
  await site.staff.post('globals/schedule', { seatsPerSlot: 2, startEveryMinutes: 15 })
  await add('services', {
    label: 'Quick Look',
    minutes: 20,
    pricePaise: 30000,
    _status: 'published',
  })
  const she = await add('practitioners', { name: 'Lady Doctor', sex: 'woman' })
  const he = await add('practitioners', { name: 'Male Doctor', sex: 'man', account })
  const visit = (fullName, more) =>
    add('appointments', { date, fullName, phone: '9876543210', ...more })
  const asker = await visit('By Name', { time: '10:00', askedFor: she, email: 'asker@example.com' })

  const popup = page.getByRole('dialog')
  const column = (name) => page.getByRole('region', { name })
  const card = (name, within = page) => within.getByRole('article', { name })
  /** The point of a column that stands for a time. The grid runs from 9 to 21. */
  async function pointAt(name, hour) {
    const { x, y, width, height } = await column(name).locator('.diary-track').boundingBox()
    return [x + width / 3, y + ((hour - 9) / 12) * height + 6]
  }
  async function drag(from, to) {
    await page.mouse.move(...(await pointAt(...from)))
    await page.mouse.down()
    for (const steps of [4, 1]) await page.mouse.move(...(await pointAt(...to)), { steps })
    await page.mouse.up()
  }

  await page.setViewportSize({ ...DESKTOP, height: 1000 })
  await signInBrowser(page)
  await test.step('a date is chosen before the page’s scripts have arrived', async () => {
    let arrive
    const arrived = new Promise((resolve) => (arrive = resolve))
    await page.route(/_next\/static\/.*\.js/, (route) => arrived.then(() => route.continue()))
    await page.goto('/admin', { waitUntil: 'commit' })
    await page.getByLabel('Go to date').fill(date)
    arrive()
    await page.waitForURL(new RegExp(date))
    await page.unrouteAll({ behavior: 'wait' })
  })
  await expect(card('By Name', column('Lady Doctor'))).toBeVisible()

  await test.step('a gap offers what fits, and a refusal keeps what was typed', async () => {
    await page.mouse.click(...(await pointAt('Lady Doctor', 9.5)))
    await expect(popup.getByLabel('Starts at').first()).toHaveValue('09:30')
    await expect(popup.getByRole('option', { name: 'Quick Look' })).toBeAttached()
    await expect(popup.getByRole('option', { name: '60 min' })).toHaveCount(0)
    await popup.getByLabel('Service').selectOption('Quick Look')
    await popup.getByLabel('Name').fill('Walk In')
    await popup.getByLabel('Phone').fill('91234 56780')
    await visit('Got There First', { time: '09:30', service: 'Quick Look', practitioner: she })
    await press(popup, 'Book this time')
    await expect(popup.getByRole('alert')).toContainText('Quick Look does not fit')
    await shoot(page, 'diary-book-1280', false)
    await popup.getByRole('combobox', { name: 'With' }).selectOption('Male Doctor')
    await press(popup, 'Book this time')
    await expect(card('Walk In', column('Male Doctor'))).toContainText('Quick Look')
  })

  await test.step('time is blocked, and freed', async () => {
    await page.mouse.click(...(await pointAt('Male Doctor', 13)))
    await press(popup, 'Block time instead')
    await popup.getByLabel('Reason').fill('Lunch')
    await shoot(page, 'diary-block-1280', false)
    await press(popup, 'Block this time')
    const block = page.getByRole('button', { name: '01:00 PM to 02:00 PM Blocked: Lunch' })
    await expect(block).toHaveCount(1)
    await expectAccessible(page)
    await block.click()
    await press(popup, 'Remove the block')
    await expect(block).toHaveCount(0)
    await page.getByRole('button', { name: 'Block time', exact: true }).click()
    await expect(popup.getByLabel('Block for')).toHaveValue('')
    await page.keyboard.press('Escape')
  })

  await test.step('a drag says what will happen, and cannot move a visit that has changed', async () => {
    await drag(['Lady Doctor', 10], ['Male Doctor', 11.25])
    await expect(popup).toContainText(/at 11:15 AM, with Male Doctor.*asker@example.com/)
    await expect(popup).toContainText('asked for Lady Doctor by name')
    await shoot(page, 'diary-move-1280', false)
    await site.staff.patch(`appointments/${asker}`, { time: '12:00' })
    await press(popup, 'Move the visit')
    await expectToast(page, 'changed after you opened it')
    await press(popup, 'Close')
    await expect(card('By Name')).toContainText('12:00 PM')
    await drag(['Lady Doctor', 12], ['Male Doctor', 11])
    await press(popup, 'Move the visit')
    await expect(card('By Name', column('Male Doctor'))).toContainText('11:00 AM')
  })

  await test.step('the keyboard moves it to another day, and the week drags it back', async () => {
    await card('By Name').getByRole('button', { name: 'More' }).press('Enter')
    await popup.getByRole('button', { name: 'Move' }).press('Enter')
    await popup.getByLabel('Day').fill(addDays(date, 1))
    await popup.getByRole('button', { name: 'Move the visit' }).press('Enter')
    await expect(card('By Name')).toHaveCount(0)
    await page.getByRole('link', { name: 'Week', exact: true }).click()
    await expect(card('By Name', column('Male Doctor, Wed'))).toBeVisible()
    await drag(['Male Doctor, Wed', 11], ['Male Doctor, Tue', 14])
    await press(popup, 'Move the visit')
    await expect(card('By Name', column('Male Doctor, Tue'))).toContainText('02:00 PM')
  })

  await test.step('a phone lists one’s own visits, and the next one is with the same practitioner', async () => {
    await page.setViewportSize({ width: 360, height: 740 })
    await page.goto(`/admin?date=${date}`)
    await expect(page.getByRole('article')).toHaveText([/Walk In/, /By Name/])
    expect((await page.locator('.diary').boundingBox()).y).toBeLessThan(740 / 2.5)
    await press(card('By Name'), 'More')
    await popup.getByRole('link', { name: 'Book next visit' }).click()
    await expect(page.locator('#field-date')).toHaveValue(addDays(date, 7))
    await expect(page.locator('#field-practitioner')).toHaveValue(he)
    await expect(page.locator('#field-askedFor')).toHaveValue(he)
  })

  await test.step('the form, too, warns before a visit leaves the one asked for by name', async () => {
    await page.goto(`/admin/collections/appointments/${asker}`)
    await page.locator('form[data-form-ready=true]').waitFor()
    const warning = page.getByText('asked for someone else by name')
    await expect(warning).toHaveCount(0)
    await page.locator('#field-practitioner').selectOption(she)
    await expect(warning).toBeVisible()
    await shoot(page, 'diary-by-name-360')
  })
})
