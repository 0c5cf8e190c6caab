import { expect, signInToAdmin, test, useNewClinic } from '../support/browser'

useNewClinic()

test('closing a booked day says how many visits clash, and keeps what is typed next', async ({
  page,
  site,
}) => {
  const date = await site.freeDay()
  await site.bookOnline({ date, time: '11:00' })
  const { doc } = (await site.staff.post('special-days', { date, seatsPerSlot: 2 })).body
  const [note, closed] = [page.locator('.touched-visits'), page.locator('#field-closed')]
  const save = page.getByRole('button', { name: 'Save' })
  await signInToAdmin(page)
  const counted = page.waitForResponse(/appointments\/clashing/)
  await page.goto(`/admin/collections/special-days/${doc.id}`)
  await counted
  await expect(note).toBeHidden()

  await closed.check()
  await save.click()
  await expect(page.getByText('Updated successfully')).toBeVisible()
  await page.locator('#field-note').fill('Eid')
  await expect(note).toContainText('clash with 1 visit')

  await closed.uncheck()
  await save.click()
  await expect(note).toBeHidden()
  expect(await site.all('special-days')).toMatchObject([{ closed: false, note: 'Eid' }])
})
