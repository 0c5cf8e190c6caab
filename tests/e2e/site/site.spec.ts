import { checkout, expectConfirmed, fillForm, pressPay, toast } from '../../support/booking-page'
import {
  answerOutsideRequests,
  DESKTOP,
  expect,
  expectAccessible,
  openSite,
  shoot,
  test,
  useNewClinic,
} from '../../support/browser'

useNewClinic()

const press = async (target, key = 'Enter') => (await target.focus(), target.press(key))

test('both menus and the chat panel work by keyboard', async ({ page }) => {
  await page.goto('/')
  const nav = page.getByRole('navigation', { name: 'Main' })
  await press(page.locator('summary', { hasText: 'Menu' }))
  await expectAccessible(page)
  await press(nav.getByRole('link', { name: 'About' }))
  await expect(page).toHaveURL('/about')
  await expect(nav).toBeHidden()

  await page.setViewportSize(DESKTOP)
  await press(nav.locator('summary'))
  await expect(nav.getByRole('link', { name: 'Full Body Detox' })).toBeVisible()
  await page.keyboard.press('Escape')
  await expect(nav.getByRole('link', { name: 'Full Body Detox' })).toBeHidden()

  await press(page.getByRole('button', { name: 'Chat on WhatsApp' }))
  await expect(page.getByRole('link', { name: 'Open WhatsApp' })).toHaveAttribute(
    'href',
    /^https:\/\/wa\.me\/91\d{10}\?text=.*pain%20management/i,
  )
})

test('a new page starts at the top, and Back returns to the place', async ({ page }) => {
  await page.goto('/about')
  const top = () => page.evaluate(() => scrollY)
  await page.getByRole('contentinfo').getByRole('link', { name: 'Oil Massage' }).click()
  await page.waitForURL('/service/oil-massage')
  await expect.poll(top).toBe(0)
  await page.goBack()
  await expect.poll(top).toBeGreaterThan(1000)
})

test('the filters, carousel and tabs work by keyboard', async ({ page }) => {
  for (const [path, chips, chip, count] of [
    ['/unani-healthcare', 11, 'Metabolic', 'Showing 3 of 28 treatments'],
    ['/acupressure-therapy', 7, 'Wellness', 'Showing 2 of 10 treatments'],
  ]) {
    await page.goto(path)
    await expect(
      page.getByRole('group', { name: 'Filter by category' }).getByRole('button'),
    ).toHaveCount(chips + 1)
    await press(page.getByRole('button', { name: chip }))
    await expect(page.getByText(count)).toBeVisible()
    await expect(page.getByRole('link', { name: 'Book a consultation:' })).toHaveCount(
      parseInt(count.slice(8)),
    )
  }

  await page.goto('/')
  const carousel = page.getByRole('region', { name: 'Benefits of Hijama' })
  const position = () =>
    carousel.getByRole('group', { name: 'Cards' }).evaluate((cards) => Math.round(cards.scrollLeft))
  await press(carousel.getByRole('button', { name: 'Next' }))
  await expect.poll(position).toBe(300)
  await press(carousel.getByRole('button', { name: 'Play' }))
  await expect.poll(position).toBeGreaterThan(320)

  await press(page.getByRole('tab').first(), 'ArrowRight')
  await expect(page.getByRole('tab').nth(1)).toHaveAttribute('aria-selected', 'true')
})

test('the contact form keeps its fields on failure, and stores the message on success', async ({
  page,
  site,
  expectedErrors,
  outsideRequests,
}) => {
  expectedErrors.push(/Failed to load resource/)
  await page.goto('/contact')
  const fields = {
    Name: 'A Visitor',
    Email: 'visitor@example.com',
    Subject: 'Sunday',
    Message: 'Are you open?',
  }
  for (const [name, value] of Object.entries(fields))
    await page.getByRole('textbox', { name }).fill(value)
  await page.route('**/contact.send', (route) => route.abort(), { times: 1 })
  await page.getByRole('button', { name: 'Send Message' }).click()
  await expect(page.getByText('Failed to send message. Please try again later.')).toBeVisible()
  await page.getByRole('button', { name: 'Send Message' }).click()
  await expect(toast(page)).toHaveText("Message sent successfully! We'll get back to you soon.")
  await expect(page.getByRole('textbox', { name: 'Message' })).toHaveValue('')
  expect(await site.all('contact-submissions', { subject: 'Sunday' })).toMatchObject([
    { message: 'Are you open?' },
  ])

  expect(outsideRequests).toEqual([])
  await answerOutsideRequests(page)
  await page.getByRole('link', { name: 'Show the map' }).click()
  await expect.poll(() => outsideRequests).toEqual([expect.stringContaining('google.com/maps')])
})

test('the programme pages book with their own services and hours', async ({ page, site }) => {
  await page.goto('/full-body-detox#booking-form')
  await expect(page.locator('select option')).toHaveText([
    'Select a service',
    'Full Body Detox Consultation · 60 min',
    'Munzij-Mushil Therapy · 60 min',
    'Detox + Cupping Therapy · 60 min',
    'Detox + Acupressure Therapy · 60 min',
    'Not decided Yet',
  ])
  await expect(page.locator('#questions summary')).toHaveCount(6)

  await page.goto('/greek-regimen-therapy#booking-form')
  await expect(page.locator('#questions summary')).toHaveCount(7)
  const friday = await page
    .getByRole('radio', { name: /^Friday.*3 free/ })
    .last()
    .getAttribute('value')
  await fillForm(page, { date: friday, time: '05:00 PM', service: 'Greek Regimen Therapy' })
  await pressPay(page)
  await checkout(page, 'Pay').click()
  await expectConfirmed(page)
  expect(await site.all('appointments', { date: friday })).toMatchObject([
    { service: 'Greek Regimen Therapy' },
  ])
})

test('a public site shows no placeholder or sample, and a saved setting shows on the next request', async ({
  page,
  outsideRequests,
}) => {
  const site = await openSite({ SITE_URL: 'https://clinic.example' })
  try {
    for (const path of ['/', '/about', '/contact', '/booking', '/refund', '/full-body-detox']) {
      await page.goto(site.url + path)
      expect(await page.locator('body').innerText(), path).not.toMatch(
        /sample|placeholder|00000|example\.com|\[|\bnull\b|undefined/i,
      )
      await shoot(page, `public${path.replace('/', '-')}-360`)
    }
    await site.staff.post('globals/clinic', {
      phone: '080 2345 6789',
      videos: [{ title: 'Our room', youtubeId: 'https://youtu.be/AAAAAAAAAAA?si=x&t=90' }],
    })
    await site.staff.post('globals/schedule', { feePaise: 35000 })
    await page.goto(`${site.url}/refund`)
    await expect(page.getByRole('main')).toContainText('₹350')
    await page.goto(site.url)
    await expect(page.getByRole('contentinfo')).toContainText('+91 80 2345 6789')
    expect(outsideRequests).toEqual([])
    await answerOutsideRequests(page)
    await page.getByRole('link', { name: 'Play video' }).click()
    await expect
      .poll(() => outsideRequests)
      .toEqual([expect.stringMatching(/youtube-nocookie.com\/embed\/AAAAAAAAAAA.*start=90/)])
  } finally {
    // First, or a picture that is still loading fails with a console error.
    await page.close()
    await site.close()
  }
})
