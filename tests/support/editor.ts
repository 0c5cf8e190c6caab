import { expect } from './browser'

/**
 * Other tests on the shared site expect an empty blog. An open page could still save a post, or have
 * a list cached that was rendered as the post went, so they are closed and the cache is refreshed.
 */
export async function deletePosts({ staff }, openPages = []) {
  await Promise.all(openPages.map((page) => page.close()))
  for (const { id } of (await staff.get('posts?limit=100')).body.docs)
    expect((await staff.delete(`posts/${id}`)).status).toBe(200)
  await staff.post('globals/clinic', {})
}

/** The controls of the post editor that is open in `page`. */
export function writingIn(page, site) {
  const body = page.locator('.ContentEditable__root').first()
  const bar = page.locator('.fixed-toolbar').first()
  const saving = page.locator('.draft-status__saving')
  return {
    body,
    bar,
    saving,
    status: page.locator('.draft-status .publication'),
    async open({ id }) {
      await page.goto(`/admin/collections/posts/${id}`)
      await page.locator('.draft-status .publication').waitFor()
      await expect(body).toBeEditable()
    },
    storedDraft: async () =>
      (await site.staff.get(`posts/${page.url().split('/').at(-1)}?draft=true&depth=0`)).body,
    confirm: () => page.locator('#confirm-action').click(),
    async fromMenu(action) {
      await page.locator('.doc-controls__dots').click()
      await page.locator(`#action-${action}`).click()
    },
    press: (key) => bar.locator(`[data-button-key="${key}"]`).click(),
    async choose(group, item) {
      await bar.locator(`[data-dropdown-key="${group}"]`).click()
      await page.locator(`.toolbar-popup__dropdown-items [data-item-key="${item}"]`).click()
    },
    /** Selects a paragraph that was pasted in, as a writer would before pressing a button. */
    async select(words) {
      await body.getByText(words, { exact: true }).selectText()
      // Lexical learns of a selection from an event that follows it.
      await page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 150))),
      )
    },
    paste: (html) =>
      body.evaluate((target, data) => {
        const clipboardData = new DataTransfer()
        clipboardData.setData('text/html', data)
        target.dispatchEvent(
          new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
        )
      }, html),
  }
}
