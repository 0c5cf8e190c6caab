import {
  DESKTOP,
  expect,
  expectToast,
  expectAccessible,
  shoot,
  signInBrowser,
  test,
  useNewClinic,
} from '../../support/browser'
import { deletePosts, writingIn } from '../../support/editor'
import { pictureUpload } from '../../support/picture'

useNewClinic()

const FROM_GOOGLE_DOCS =
  '<b style="font-weight:normal" id="docs-internal-guid-1"><h2><span>Docs heading</span></h2><ul><li><p><span>Docs item</span></p></li></ul><p><a href="https://example.com/docs"><span>Docs link</span></a></p></b>'
const wordItem = (marker, words) =>
  `<p class=MsoListParagraph style='mso-list:l0 level1 lfo1'><![if !supportLists]><span style='mso-list:Ignore'>${marker}<span>&nbsp;</span></span><![endif]>${words}<o:p></o:p></p>`
const FROM_WORD = `<h3>Word heading</h3>${wordItem('1.', 'Word first')}${wordItem('2.', 'Word second')}<p class=MsoNormal>Word end</p>`

test('a writer uses the whole toolbar, previews, publishes, renames and unpublishes', async ({
  page,
  context,
  request,
  site,
  expectedErrors,
}) => {
  test.setTimeout(300_000)
  expectedErrors.push(/status of 400/, /ERR_NAME_NOT_RESOLVED.*broken\.png/)
  await deletePosts(site)
  await site.staff.post('media', await pictureUpload('shelf.png'))
  const status = async (path) => (await request.get(path, { maxRedirects: 0 })).status()
  const listed = async () =>
    await Promise.all(
      ['/', '/blog', '/blog/feed.xml', '/sitemap.xml', '/blog/search?q=visit'].map(async (path) =>
        /blog\/(a|your)-first-visit/.test(await (await request.get(path)).text()),
      ),
    )

  await page.setViewportSize(DESKTOP)
  await signInBrowser(page)
  await page.goto('/admin/collections/posts')
  await expect(page.getByText('No blog posts found')).toBeVisible()
  await page.getByRole('link', { name: 'Create your first blog post' }).click()
  await page.locator('form[data-form-ready=true]').waitFor()
  const { body, storedDraft, press, choose, select, paste } = writingIn(page, site)
  await page.locator('#field-title').fill('A first visit')
  await expect(page.locator('#field-slug')).toHaveValue('a-first-visit')
  await page.locator('#field-tags').fill('hijama, first visit,')
  await page.locator('#field-featuredImage').fill('my picture')
  await expect(page.getByText('This is not a web address, so no picture will show.')).toBeVisible()

  const headings = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6']
  const formats = ['bold', 'italic', 'underline', 'strikethrough']
  const styles = [
    'text-dark-red',
    'fill-palest-yellow',
    'serif',
    'monospace',
    'small',
    'large',
    'huge',
  ]
  const lines = [
    'Hijama cures everything.',
    ...headings,
    ...formats,
    ...styles,
    'bullet',
    'linked',
    'numbered',
    'indented',
    'centred',
    'quoted',
    'last',
  ]
  await body.click()
  await paste(lines.map((line) => `<p>${line}</p>`).join('') + FROM_GOOGLE_DOCS + FROM_WORD)
  await expect(page.getByRole('region', { name: 'Read these again' })).toContainText(
    'promise of a cure',
  )
  for (const key of formats) await select(key).then(() => press(key))
  for (const key of styles) await select(key).then(() => choose('textState', key))
  const blocks = {
    bullet: 'unorderedList',
    numbered: 'orderedList',
    quoted: 'blockquote',
    ...Object.fromEntries(headings.map((key) => [key, key])),
  }
  for (const [words, key] of Object.entries(blocks))
    await select(words).then(() => choose('text', key))
  await select('centred').then(() => choose('align', 'alignCenter'))
  await select('indented').then(() => press('indentIncrease'))
  await select('linked').then(() => press('link'))
  // Payload drops a press that comes within a quarter second of the last key, while it checks the form.
  const checked = page.waitForRequest((sent) => sent.postData()?.includes('www.example.com'))
  await page.locator('#field-url').fill('www.example.com')
  await checked
  await page.getByRole('button', { name: 'Save changes' }).click()
  await expect(page.locator('#field-url')).toBeHidden()

  for (const [block, label, value] of [
    ['video', 'YouTube or Vimeo link', 'https://youtu.be/AAAAAAAAAAA'],
    ['linkedImage', 'Image link', 'https://example.com/broken.png'],
    ['code', 'Code', '<script>alert(1)</script>'],
  ]) {
    await select('last').then(() => choose('blocks', `block-${block}`))
    await body.locator('.field-type', { hasText: label }).locator('input, textarea').fill(value)
  }
  await select('last').then(() => choose('add', 'upload'))
  await page.getByRole('button', { name: 'shelf.webp' }).click()
  // An autosave that came after the refusal would clear the mark on the tab.
  await expect
    .poll(async () => JSON.stringify((await storedDraft()).content))
    .toContain('"type":"upload"')

  await page.locator('#action-save').click()
  await expectToast(page, 'Please fill in all required fields.')
  await expect(page.locator('.tabs-field__tab-button--has-error')).toContainText('SEO')
  const needed = page.getByText('Needed to publish')
  await expect(needed).toHaveText('Needed to publish: a meta description (SEO tab).')
  const look = (scope) =>
    Promise.all(
      styles.map((key) =>
        scope.getByText(key, { exact: true }).evaluate((span) => span.style.cssText),
      ),
    )
  const inEditor = await look(body)
  await shoot(page, 'editor-1280')
  await page.getByRole('button', { name: 'SEO' }).click()
  await page.locator('#field-metaDescription').fill('What happens at a first visit.')
  await expect(page.getByRole('figure')).toContainText('What happens at a first visit.')
  await expect(needed).toBeHidden()
  await page.locator('#action-save-draft').click()
  await expectToast(page, /saved/i)
  await shoot(page, 'editor-seo-1280', false)

  const preview = `/blog/preview/${page.url().split('/').at(-1)}`
  await page.locator('#live-preview-toggler').click()
  await expect(
    page.frameLocator('iframe').getByRole('heading', { name: 'A first visit' }),
  ).toBeVisible()
  await page.locator('#live-preview-toggler').click()
  expect([await status(preview), await status('/blog/a-first-visit')]).toEqual([404, 404])
  expect(await listed()).not.toContain(true)

  await page.locator('#action-save').click()
  await expectToast(page, /^Published/)
  expect(await listed()).not.toContain(false)
  const reader = await context.newPage()
  await reader.setViewportSize(DESKTOP)
  await reader.goto('/blog/a-first-visit')
  const article = reader.getByRole('article').first()
  expect(inEditor).not.toContain('')
  expect(await look(article)).toEqual(inEditor)
  for (const [selector, words] of [
    ...headings.map((tag) => [tag, tag]),
    ...[
      ['strong', 'bold'],
      ['em', 'italic'],
      ['ul li', 'bullet'],
      ['ol li', 'numbered'],
      ['blockquote', 'quoted'],
      ['pre', '<script>alert(1)</script>'],
      ['a[href="https://www.example.com/"]', 'linked'],
    ],
    ...[
      ['h2', 'Docs heading'],
      ['ul li', 'Docs item'],
      ['a', 'Docs link'],
      ['h3', 'Word heading'],
      ['ol li', 'Word first'],
      ['ol li', 'Word second'],
      ['[aria-label=Tags] li', 'first visit'],
    ],
  ]) {
    await expect
      .soft(article.locator(selector, { hasText: words }).first(), `${selector} ${words}`)
      .toHaveText(words, { timeout: 2000 })
  }
  await expect(article.getByText('centred')).toHaveCSS('text-align', 'center')
  await expect(article.getByText('underline')).toHaveCSS('text-decoration-line', 'underline')
  await expect(article.getByText('strikethrough')).toHaveCSS('text-decoration-line', 'line-through')
  await expect(article.locator('img[src*="shelf"]')).toHaveCount(1)
  await article.getByRole('link', { name: 'Play video' }).scrollIntoViewIfNeeded()
  await expect(article.getByText('Image unavailable')).toBeVisible()
  const calls = await article
    .locator('a[href^="/booking"]')
    .evaluateAll((links) => links.map((each) => each.getAttribute('href')))
  expect(calls.slice(0, 3)).toEqual([
    '/booking?service=cupping',
    '/booking',
    '/booking?service=unani-consultation',
  ])
  await shoot(reader, 'article-1280')
  await reader.setViewportSize({ width: 360, height: 740 })
  await expectAccessible(reader)
  await shoot(reader, 'article-360')

  await page.locator('#field-slug').fill('your-first-visit')
  await page.locator('#action-save').click()
  await expect.poll(() => status('/blog/your-first-visit')).toBe(200)
  expect([await status('/blog/a-first-visit'), await status('/blog/your-first-visit')]).toEqual([
    308, 200,
  ])
  await page.setViewportSize({ width: 360, height: 740 })
  await page.getByRole('button', { name: 'Content' }).click()
  await shoot(page, 'editor-360', false)

  await page.setViewportSize(DESKTOP)
  await page.goto('/admin/collections/posts')
  await expect(page.getByRole('link', { name: 'View' })).toHaveAttribute(
    'href',
    '/blog/your-first-visit',
  )
  await shoot(page, 'posts-1280', false)
  await page.getByRole('button', { name: 'Unpublish' }).click()
  await expectToast(page, 'Blog unpublished successfully')
  expect([await status('/blog/a-first-visit'), await status('/blog/your-first-visit')]).toEqual([
    404, 404,
  ])
  expect(await listed()).not.toContain(true)

  await page.goto(`/admin/blog/edit/${'0'.repeat(24)}`)
  await expect(page.getByText('Blog post not found')).toBeVisible()
})

test('an autosave takes nothing away from a writer who goes on typing', async ({ page, site }) => {
  await page.setViewportSize(DESKTOP)
  await signInBrowser(page)
  await page.goto('/admin/blog/new')
  await page.locator('form[data-form-ready=true]').waitFor()
  const { body, storedDraft } = writingIn(page, site)
  const [title, excerpt, slug] = ['title', 'excerpt', 'slug'].map((name) =>
    page.locator(`#field-${name}`),
  )

  await title.pressSequentially('Tea ')
  await expect.poll(storedDraft).toMatchObject({ title: 'Tea' })
  await expect(page.locator('.draft-status__saving')).toHaveText('Saved')
  await expect(title, 'a pause after a space').toHaveValue('Tea ')

  let answer
  const held = new Promise((release) => (answer = release))
  await page.route(/nextRevision/, (route) => held.then(() => route.continue()))
  const sent = page.waitForRequest(/nextRevision/)
  await body.pressSequentially('Warm')
  await sent
  await body.pressSequentially(' water first.')
  await title.fill('Tea in winter')
  await slug.fill('winter-tea')
  await page.locator('#field-tags').fill('tea, winter')
  await excerpt.fill('A cup a day.')
  answer()

  await expect.poll(storedDraft).toMatchObject({
    title: 'Tea in winter',
    slug: 'winter-tea',
    tags: ['tea', 'winter'],
    excerpt: 'A cup a day.',
    content: { root: { children: [{ children: [{ text: 'Warm water first.' }] }] } },
  })
  await expect(title).toHaveValue('Tea in winter')
  await expect(body).toHaveText('Warm water first.')
})
