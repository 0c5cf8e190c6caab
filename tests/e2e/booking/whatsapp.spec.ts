import { randomUUID } from 'node:crypto'
import { startWhatsApp } from '@scripts/whatsapp/whatsapp'
import { timeChoice } from '../../support/booking-page'
import {
  answerOutsideRequests,
  expect,
  expectNoSidewaysScroll,
  openSite,
  shoot,
  signInBrowser,
  test,
} from '../../support/browser'

test('a patient agrees on the form and answers the reminder; the desk reminds another by hand', async ({
  page,
}) => {
  const whatsApp = await startWhatsApp({ siteUrl: 'http://localhost', secret: randomUUID() })
  const site = await openSite(whatsApp.settings)
  whatsApp.webhooks.url = `${site.url}/api/whatsapp/webhook`
  try {
    const date = await site.freeDay()
    await site.staff.post('globals/schedule', { feePaise: 0 })
    await page.goto(`${site.url}/booking?service=unani-consultation&date=${date}`)
    await timeChoice(page, '11:00 AM').check()
    await page.getByLabel('Full name').fill('Nasreen Taj')
    await page.getByLabel('Phone', { exact: true }).fill('99001 77889')
    await page.getByLabel('I have no e-mail').check()
    await expect(page.getByLabel('may send me WhatsApp')).not.toBeChecked()
    await page.getByLabel('may send me WhatsApp').check()
    await shoot(page, 'whatsapp-form', false)
    await page.getByRole('button', { name: 'Review and book' }).click()
    await page.getByRole('dialog').getByRole('button', { name: /book/i }).click()
    await expect(page.getByText('Booking Confirmed!')).toBeVisible()

    const byPhone = { fullName: 'Imran Pasha', phone: '9123456780', service: 'Unani Consultation' }
    await site.staff.post('appointments', { ...byPhone, date, time: '12:00' })
    await site.db.collection('appointments').updateMany({}, { $set: { remindAt: new Date() } })
    await page.goto(whatsApp.url)
    await page.getByRole('button', { name: 'I am coming' }).click()
    await page.getByLabel('Message').fill('May I bring my mother?')
    await page.getByRole('button', { name: 'Send' }).click()
    await expect.poll(() => site.all('contact-submissions')).toHaveLength(1)
    await shoot(page, 'whatsapp-phone')

    await answerOutsideRequests(page)
    await signInBrowser(page, undefined, site.url)
    await page.goto(`${site.url}/admin?view=calls`)
    await expect(page.getByRole('article', { name: 'Nasreen Taj' })).toContainText('my mother')
    const list = page.getByRole('region', { name: 'Remind tomorrow' })
    await shoot(page, 'whatsapp-desk')
    const opened = page.waitForEvent('popup')
    await list.getByRole('link', { name: 'WhatsApp' }).click()
    await (await opened).waitForURL(/wa\.me\/919123456780/)
    await expect(list.getByLabel('Sent')).toBeChecked()
    await expectNoSidewaysScroll(page)
  } finally {
    await Promise.all([site.close(), whatsApp.stop()])
  }
})
