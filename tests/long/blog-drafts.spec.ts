import {
  DESKTOP,
  expect,
  expectToast,
  shoot,
  signInBrowser,
  test,
  useNewClinic,
} from '../support/browser'
import { deletePosts, writingIn } from '../support/editor'
import { document, paragraph, publishable, text } from '../support/posts'

useNewClinic()

test.use({ viewport: DESKTOP })
test.beforeEach(({ page }) => signInBrowser(page))
test.afterEach(({ site, context }) => deletePosts(site, context.pages()))

const create = async (site, title) => (await site.staff.post('posts', publishable(title))).body.doc

test('only Publish and Unpublish change what readers see', async ({ page, request, site }) => {
  const post = await create(site, 'Quiet edits')
  const { open, body, status, saving, confirm, fromMenu, storedDraft } = writingIn(page, site)
  const [excerpt, date] = ['excerpt', 'publishedDate'].map((name) => page.locator(`#field-${name}`))
  const live = async () => {
    const response = await request.get(`/api/posts/${post.id}`)
    return response.ok() ? response.json() : null
  }
  await open(post)
  await body.click()
  await expect(page.locator('#action-save'), 'opening changes nothing').toBeDisabled()

  await excerpt.fill('Private')
  await body.pressSequentially('Secret')
  await expect(saving).toHaveText('Changes saved, not yet published')
  await shoot(page, 'draft-changed-1280', false)
  await page.getByRole('button', { name: 'Revert to published' }).click()
  await confirm()
  await expect(body).toHaveText('A few words.')
  await expect(excerpt).toHaveValue('')
  await expect(saving).toHaveText('Saved')
  expect(await live()).toMatchObject({ excerpt: null, publishedDate: post.publishedDate })

  const [version] = (await site.staff.get('posts/versions?where[version.excerpt][equals]=Private'))
    .body.docs
  await page.goto(`/admin/collections/posts/${post.id}/versions/${version.id}`)
  await page.getByRole('button', { name: 'Restore this version' }).click()
  const inIndia = new Date(version.updatedAt).toLocaleTimeString('en-US', {
    timeZone: 'Asia/Kolkata',
    hour: '2-digit',
    minute: '2-digit',
  })
  await expect(page.locator('.confirmation-modal')).toContainText(`${inIndia}, India time`)
  await confirm()
  await expect(excerpt).toHaveValue('Private')
  await expect(status).toHaveText('Published')
  expect(await live()).toMatchObject({ excerpt: null, publishedDate: post.publishedDate })

  await date.fill('2099-03-05T09:30')
  await page.locator('#action-save', { hasText: 'Schedule' }).click()
  await expect(page.getByText('Take this offline until then?')).toBeVisible()
  expect(await live()).not.toBeNull()
  await confirm()
  await expect(status).toHaveText('Scheduled for Mar 05, 2099, 09:30 AM')
  expect(await live()).toBeNull()
  await date.fill('')
  await page.getByRole('button', { name: 'Publish', exact: true }).click()
  await expect(status).toHaveText('Published')
  expect(await live()).toMatchObject({ excerpt: 'Private' })

  await excerpt.fill('Typed just before')
  await fromMenu('unpublish')
  await confirm()
  await expect(status).toHaveText('Draft')
  await expect(date).toHaveValue('')
  await expect(excerpt).toHaveValue('Typed just before')
  expect([await live(), (await storedDraft()).excerpt]).toEqual([null, 'Typed just before'])

  await open(post)
  await fromMenu('duplicate')
  await page.waitForURL((url) => !url.pathname.endsWith(post.id))
  await expect(page.locator('#field-slug')).toHaveValue('quiet-edits-2')
  await page.locator('#field-title').fill('Another subject')
  await date.fill('2099-03-05T09:30')
  await page.locator('#action-save', { hasText: 'Schedule' }).click()
  await expectToast(page, 'Scheduled for')
  await page.goto('/admin/collections/posts')
  await expect(page.getByRole('row', { name: 'another-subject' })).toContainText(
    'Scheduled for Mar 05',
  )
  await shoot(page, 'posts-scheduled-1280', false)
})

test('a reader who followed a redirect finds the post when its slug is changed back', async ({
  page,
  site,
}) => {
  const { id } = await create(site, 'There')
  for (const [slug, visited] of [
    ['and-back', 'there'],
    ['there', 'and-back'],
  ]) {
    await site.staff.patch(`posts/${id}`, { slug })
    await page.goto(`/blog/${visited}`)
    await expect(page).toHaveURL(`/blog/${slug}`)
  }
})

test('steady typing is saved, and so is typing offline; leaving saves first or asks', async ({
  page,
  context,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_INTERNET_DISCONNECTED|Failed to fetch/)
  const code = { type: 'block', version: 2, fields: { id: 'a', blockType: 'code', code: 'x' } }
  const content = document(paragraph(text('A few words.')), code)
  const post = (await site.staff.post('posts', publishable('Steady', { content }))).body.doc
  const { body, saving } = writingIn(page, site)
  const stored = async () =>
    JSON.stringify((await site.staff.get(`posts/${post.id}?draft=true`)).body.content)
  const signOut = page.getByRole('button', { name: 'Sign Out' })
  const toList = page.locator('.step-nav a[href$="/collections/posts"]')
  await page.goto('/admin/collections/posts')
  await page.getByRole('link', { name: 'Steady', exact: true }).click()
  await body.locator('p').first().click()

  // No pause is long enough to set off a save, and the browser is never idle, as on a slow device.
  await page.evaluate(() => {
    window.whenIdle = requestIdleCallback
    window.requestIdleCallback = () => 0
  })
  await expect
    .poll(() => page.keyboard.type('z').then(stored), { intervals: [200], timeout: 20_000 })
    .toContain('zz')
  await page.evaluate(() => void (window.requestIdleCallback = window.whenIdle))

  await context.setOffline(true)
  await page.keyboard.type(' offline')
  await body.locator('textarea').pressSequentially('in a block')
  await expect(saving).toContainText('Not saved. No connection.')
  await shoot(page, 'draft-offline-1280', false)
  const asked = []
  page.on('dialog', (dialog) => dialog.dismiss().then(() => asked.push(dialog.type())))
  await signOut.click()
  await expect.poll(() => asked).toEqual(['confirm'])
  await page.evaluate(() => history.back())
  await expect.poll(() => asked).toEqual(['confirm', 'confirm'])
  await page.evaluate(() => void setTimeout(() => location.reload()))
  await expect.poll(() => asked).toEqual(['confirm', 'confirm', 'beforeunload'])
  await context.setOffline(false)
  await expect(saving).toContainText('Changes saved')
  expect(await stored()).toMatch(/offline.*in a block/)

  await body.locator('p').first().click()
  await page.keyboard.type('parting')
  await expect(saving).toHaveText('Saving…')
  await toList.click()
  await expect(page).toHaveURL(/collections\/posts(\?|$)/)
  expect([await stored(), asked.length]).toEqual([expect.stringContaining('parting'), 3])
  await page.goBack()
  await expect(body).toContainText('parting')

  await body.locator('p').first().click()
  await page.keyboard.type('goodbye')
  await expect(saving).toHaveText('Saving…')
  await signOut.click()
  await expect(page).toHaveURL(/login/)
  expect(await stored()).toContain('goodbye')
})

test('of two editors neither overwrites the other unasked, and both texts are kept', async ({
  page,
  context,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 409/)
  const post = await create(site, 'Shared')
  const tabs = [page, await context.newPage()]
  const [first, second] = tabs.map((tab) => ({
    ...writingIn(tab, site),
    excerpt: tab.locator('#field-excerpt'),
    choose: (name) => tab.getByRole('button', { name }).click(),
  }))
  const storedExcerpt = async () => (await first.storedDraft()).excerpt
  for (const editor of [first, second]) await editor.open(post)

  await first.excerpt.fill('First')
  await expect.poll(storedExcerpt).toBe('First')
  await second.excerpt.fill('Second')
  await expect(tabs[1].getByText('Someone else is editing this')).toBeVisible()
  await tabs[1].keyboard.type('still typing on')
  await shoot(tabs[1], 'draft-conflict-1280', false)
  expect(await storedExcerpt()).toBe('First')
  await second.choose('Use theirs')
  await expect(second.excerpt).toHaveValue('First')

  await first.excerpt.fill('First again')
  await expect.poll(storedExcerpt).toBe('First again')
  await second.excerpt.fill('Second again')
  await second.choose('Keep mine')
  await expect.poll(storedExcerpt).toBe('Second again')
  const { docs } = (await site.staff.get(`posts/versions?where[parent][equals]=${post.id}`)).body
  expect(docs.map(({ version }) => version.excerpt)).toEqual(
    expect.arrayContaining(['Second', 'First again']),
  )
})
