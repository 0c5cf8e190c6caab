import { readdir } from 'node:fs/promises'
import { breakCollection } from '../../support/break-collection'
import {
  DESKTOP,
  expect,
  scriptKilobytes,
  expectAccessible,
  shoot,
  signInBrowser,
  test,
  useNewClinic,
} from '../../support/browser'
import { deletePosts } from '../../support/editor'
import { document, paragraph, publishable, text } from '../../support/posts'

useNewClinic()

test('readers page through cached posts in any script, and what a writer typed stays data', async ({
  page,
  request,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/404.*no-such-post/)
  await deletePosts(site)
  await page.goto('/blog')
  await expect(page.getByText('No blog posts available yet.')).toBeVisible()
  for (let number = 1; number <= 9; number++)
    await site.staff.post(
      'posts',
      publishable(`Post ${number}`, {
        category: 'health',
        robotsMeta: number === 1 ? 'noindex, follow' : undefined,
      }),
    )
  const attack = '</script><img src=x onerror="window.ran=1">]]>'
  const schemaMarkup = JSON.stringify({
    '@context': 'https://schema.org',
    '@type': 'Thing',
    name: attack,
  })
  await site.staff.post(
    'posts',
    publishable(attack, {
      slug: 'حجامہ',
      author: attack,
      tags: [attack],
      schemaMarkup,
      content: document(paragraph(text(attack))),
    }),
  )

  await page.goto('/blog')
  await expect(page.getByRole('article')).toHaveCount(9)
  await expectAccessible(page)
  await shoot(page, 'blog-360')
  await page.getByRole('link', { name: 'Next' }).click()
  await expect(page).toHaveURL('/blog/page/2')
  await expect(page.getByRole('article')).toHaveCount(1)
  await page.goto('/blog/category/health')
  await expect(page.getByRole('article')).toHaveCount(9)
  await page.setViewportSize(DESKTOP)
  await shoot(page, 'blog-1280')

  await page.goto('/blog/post-9')
  const recent = page.getByRole('navigation', { name: 'Recent Posts' })
  await expect(recent.getByRole('listitem')).toHaveText([
    /onerror/,
    /Post 8/,
    /Post 7/,
    /Post 6/,
    /Post 5/,
  ])
  // The newest post is of another category, so it is recent but not related.
  const related = page.locator('section', { hasText: 'Related Posts' })
  await expect(related.getByRole('listitem')).toHaveText([/Post 8/, /Post 7/, /Post 6/])

  expect((await page.goto('/blog/حجامہ')).status()).toBe(200)
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(attack)
  const data = (await page.locator('script[type="application/ld+json"]').allTextContents()).map(
    (json) => JSON.parse(json),
  )
  expect(data).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ '@type': 'BlogPosting', headline: attack }),
      expect.objectContaining({ name: attack }),
    ]),
  )
  expect(await page.evaluate(() => window.ran)).toBeUndefined()
  const feed = await (await request.get('/blog/feed.xml')).text()
  expect(
    await page.evaluate(
      (xml) => new DOMParser().parseFromString(xml, 'text/xml').querySelectorAll('item').length,
      feed,
    ),
  ).toBe(10)
  expect(await (await request.get('/sitemap.xml')).text()).not.toContain('post-1<')

  const again = await request.get('/blog/حجامہ')
  expect(again.headers()['x-nextjs-cache']).toMatch(/HIT|STALE/)
  expect(await scriptKilobytes(request, await again.text())).toBeLessThanOrEqual(150)

  expect((await page.goto('/blog/no-such-post')).status()).toBe(404)
  await expect(page.getByText('The blog post you are looking for does not exist.')).toBeVisible()
  await signInBrowser(page)
  await page.goto('/admin/collections/posts')
  await expect(page.getByRole('link', { name: attack })).toBeVisible()
  expect(await page.evaluate(() => window.ran)).toBeUndefined()
})

test('when posts cannot be read, each page says so and offers the clinic', async ({
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 500/, /Server Components render|Minified React error/)
  await site.renew()
  try {
    await breakCollection(site.db, 'posts', ['slug', '_status', 'publishedDate'])
    for (const [path, words] of [
      ['/', 'Error loading blog posts.'],
      ['/blog', 'Error loading blog posts. Please try again later.'],
      ['/blog/search?q=cups', 'Error loading blog posts. Please try again later.'],
      ['/blog/any-post', 'Blog post not found'],
    ]) {
      await page.goto(path)
      await expect.soft(page.getByRole('main'), path).toContainText(words)
    }

    await breakCollection(site.db, 'seats', ['date', 'expiresAt'])
    await page.goto(`${site.url}/booking`)
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('This page did not load')
    await expect(page.getByRole('main').locator('a[href^="tel:"]')).toBeVisible()
    await shoot(page, 'error-360', false)
  } finally {
    // First, or a picture that is still loading fails with a console error.
    await page.close()
    await site.renew()
  }
})

test('unknown addresses leave nothing on disk', async ({ request }) => {
  for (const path of [
    '/blog/made-up-address',
    '/blog/category/made-up-address',
    '/made-up-address',
  ]) {
    expect((await request.get(path)).status()).toBe(404)
  }
  const files = await readdir('.next', { recursive: true })
  expect(files.filter((file) => file.includes('made-up-address'))).toEqual([])
})
