import {
  expect,
  scriptKilobytes,
  expectAccessible,
  expectNoSidewaysScroll,
  shoot,
  test,
  useNewClinic,
} from '../support/browser'

useNewClinic()

const SERVICES = [
  'dry-cupping',
  'wet-cupping',
  'sports-massage',
  'deep-tissue-massage',
  'leech-therapy',
  'steam-bath',
  'diet-plans',
  'oil-massage',
]
const CONTENT_PAGES = [
  ...[
    '/',
    '/about',
    '/benefits',
    '/cupping-therapy',
    '/unani-healthcare',
    '/acupressure-therapy',
    '/services',
    '/contact',
    '/blog',
  ],
  ...['/greek-regimen-therapy', '/full-body-detox', '/terms', '/privacy', '/refund'],
  ...SERVICES.map((id) => `/service/${id}`),
]

/** Pages of one template differ only in their words, so axe reads the first of each. */
const templateOf = (path) =>
  path.replace(/^\/service\/.*/, 'service').replace(/^\/(terms|privacy|refund)$/, 'policy')

test('from Home, every page is reached, and is sound at 360 and 1280 px', async ({
  page,
  site,
  outsideRequests,
}) => {
  test.setTimeout(480_000)
  const [paths, anchors, ids, heads] = [new Set(['/']), new Set(), new Set(), []]
  const checked = new Set()
  // Each page is loaded at the width that the last one was left at.
  const widths = [1280, 360]

  for (const path of paths) {
    expect((await page.goto(path)).status(), path).toBe(200)
    if (await page.locator('#booking-form').count()) {
      await page.locator('#booking-form').scrollIntoViewIfNeeded()
      await page.getByRole('button', { name: 'Next free time', disabled: false }).waitFor()
      await page.evaluate(() => scrollTo(0, 0))
    }
    for (const width of widths.reverse()) {
      await page.setViewportSize({ width, height: 800 })
      await (checked.has(templateOf(path)) ? expectNoSidewaysScroll : expectAccessible)(page)
      await expect(page.getByRole('heading', { level: 1 })).toHaveCount(1)
      await shoot(page, `page${path.replaceAll('/', '-')}-${width}`)
    }
    checked.add(templateOf(path))

    const found = await page.evaluate(() => ({
      links: [...document.links].map(({ href }) => href),
      ids: [...document.querySelectorAll('[id]')].map(({ id }) => id),
      head: [
        document.title,
        ...['meta[name=description]', 'meta[property="og:image"]'].map(
          (tag) => document.querySelector(tag).content,
        ),
        document.querySelector('link[rel=canonical]').href,
      ],
    }))
    heads.push(found.head)
    expect(found.head[3]).toBe(site.url + path)
    for (const id of found.ids) ids.add(`${path}#${id}`)
    for (const { origin, pathname, hash } of found.links.map((link) => new URL(link))) {
      if (origin !== site.url || pathname === '/admin' || pathname.endsWith('.xml')) continue
      // Posts, which other tests may have left, have a test of their own.
      if (!pathname.startsWith('/blog/')) paths.add(pathname)
      if (hash) anchors.add(pathname + hash)
    }
  }

  expect([...paths].sort()).toEqual([...CONTENT_PAGES, '/booking', '/account'].sort())
  expect([...anchors].filter((anchor) => !ids.has(anchor))).toEqual([])
  for (const part of [0, 1]) expect(new Set(heads.map((head) => head[part])).size).toBe(paths.size)
  expect(outsideRequests).toEqual([])
})

test('content pages are cached, within their script budget, and in the sitemap', async ({
  request,
  site,
}) => {
  const sitemap = await (await request.get('/sitemap.xml')).text()
  for (const path of [...CONTENT_PAGES, '/booking']) {
    expect(sitemap).toContain(`<loc>${site.url}${path}</loc>`)
    await request.get(path)
    const response = await request.get(path)
    if (path !== '/booking') expect(response.headers()['x-nextjs-cache'], path).toMatch(/HIT|STALE/)

    const kilobytes = await scriptKilobytes(request, await response.text())
    if (process.env.SHOTS) console.log(path, kilobytes.toFixed(1))
    expect.soft(kilobytes, path).toBeLessThanOrEqual(path === '/booking' ? 215 : 150)
  }
})

test('an unknown address is a 404 with its screen in the HTML, and the inner paths are no second address', async ({
  request,
}) => {
  for (const path of ['/nothing', '/service/nothing', '/en', '/en/about']) {
    const response = await request.get(path)
    expect(response.status(), path).toBe(404)
    expect(await response.text()).toMatch(/<h1[^>]*>Oops! Page not found/)
  }
})

test('search engines and WhatsApp get what they read', async ({ page, request }) => {
  expect(await (await request.get('/robots.txt')).text()).toMatch(
    /Disallow: \/admin[^]*Sitemap: http/,
  )
  await page.goto('/')
  const image = await request.get(
    await page.locator('meta[property="og:image"]').getAttribute('content'),
  )
  expect(image.headers()['content-type']).toBe('image/jpeg')
  expect((await image.body()).length).toBeLessThan(300_000)
  const data = (await page.locator('script[type="application/ld+json"]').allTextContents()).join()
  expect(data).toContain('MedicalClinic')
  expect(data).toContain('"opens":"09:00"')
  expect(data).not.toMatch(/Friday|rating/i)
})

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false })

  test('the menu leads to a page that reads whole', async ({ page }) => {
    await page.goto('/')
    await page.locator('summary', { hasText: 'Menu' }).click()
    await page
      .getByRole('navigation', { name: 'Main' })
      .getByRole('link', { name: 'Unani Healthcare' })
      .click()
    await expect(page.getByRole('link', { name: 'Book a consultation:' })).toHaveCount(28)
  })
})
