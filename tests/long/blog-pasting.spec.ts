import sharp from 'sharp'
import {
  DESKTOP,
  expect,
  expectAccessible,
  expectToast,
  shoot,
  signInBrowser,
  test,
  useNewClinic,
} from '../support/browser'
import { deletePosts, writingIn } from '../support/editor'
import { document, paragraph, publishable } from '../support/posts'

useNewClinic()

test.use({ viewport: DESKTOP })
test.afterEach(({ site, context }) => deletePosts(site, context.pages()))

const PHONE = { width: 360, height: 740 }
const MIXED = 'Hijama کے بعد 24 گھنٹے تک Gym نہ جائیں'

const wordItem = (marker, words, dir = '') =>
  `<p class=MsoListParagraph ${dir} style='mso-list:l0 level1 lfo1'><![if !supportLists]><span style='mso-list:Ignore'>${marker}<span>&nbsp;</span></span><![endif]>${words}<o:p></o:p></p>`
const row = (cells, wrap) => `<tr>${cells.map(wrap).join('')}</tr>`
const wordCell = (words) =>
  `<td width=301 valign=top style='width:225.4pt;border:solid windowtext 1.0pt'><p class=MsoNormal>${words}<o:p></o:p></p></td>`
const FROM_WORD = `<p class=MsoNormal>Platelets: 150 × 10<sup>9</sup> in H<sub>2</sub>O. <span style='color:red'>Stop</span> and <span style='background:yellow;mso-highlight:yellow'>rest</span>.</p>
<table class=MsoTableGrid>${row(['<b>Eat</b>', '<b>Avoid</b>'], wordCell)}${row(['Dates and warm soup', 'Red meat for a day'], wordCell)}${row(['Honey in water', 'Milk and curd'], wordCell)}</table>
${wordItem('1.', 'Lie down')}<p class=MsoNormal>Between</p>${wordItem('2.', 'Drink water')}
<p class=MsoNormal><img src="file:///C:/Temp/clip_image001.png"></p>
<p class=MsoNormal dir=RTL>Vitamin B12 test لیں</p>${wordItem('۳۔', 'آرام کریں', 'dir=RTL')}
<div style='mso-element:comment-list'><p>Private remark</p></div>`
const docsCell = (words) =>
  `<td style="border:solid #000000 1pt"><p dir="ltr"><span style="color:#000000;background-color:transparent">${words}</span></p></td>`
const FROM_DOCS = `<b style="font-weight:normal" id="docs-internal-guid-1"><p dir="ltr"><span style="color:#0000ff;font-weight:700">Blue</span><span style="vertical-align:super">7</span></p>
<div dir="ltr"><table><colgroup><col width="200"></colgroup><tbody>${row(['Day', 'Morning', 'Noon', 'Evening', 'Night'], docsCell)}${row(['Monday', 'Porridge', 'Khichdi', 'Broth', 'Chamomile'], docsCell)}</tbody></table></div>
<ol start="5"><li dir="ltr"><p dir="ltr"><span>Fifth</span></p></li></ol><p dir="ltr"><span><img src="https://example.com/docs.png"></span></p><p>End</p></b>`

async function openEmptyPost(page, site, title) {
  const draft = publishable(title, { content: document(paragraph()), _status: 'draft' })
  const editor = writingIn(page, site)
  await signInBrowser(page)
  await editor.open((await site.staff.post('posts?draft=true', draft)).body.doc)
  await editor.body.click()
  return editor
}

async function publishAndRead(page) {
  await page.locator('#action-save').click()
  await expectToast(page, /^Published/)
  await page.goto(`/blog/${await page.locator('#field-slug').inputValue()}`)
  return page.getByRole('article').first()
}

async function shootBothWidths(page, name) {
  await shoot(page, `${name}-1280`)
  await page.setViewportSize(PHONE)
  await shoot(page, `${name}-360`)
}

function fontsLoadedBy(page) {
  const fonts = []
  page.on('request', (request) => request.resourceType() === 'font' && fonts.push(request.url()))
  return () => fonts.filter((url) => url.includes('urdu'))
}

test('a paste from Word or Docs keeps its meaning, and names what it drops', async ({
  page,
  site,
}) => {
  const { body, bar, paste, choose } = await openEmptyPost(page, site, 'What to eat after Hijama')
  await paste(FROM_WORD + FROM_DOCS)
  await expectToast(page, /2 pictures.*Comments/)
  await expect(body.locator('table')).toHaveCount(2)
  await shootBothWidths(page, 'paste-editor')
  await page.setViewportSize(DESKTOP)
  const names = await bar
    .getByRole('button')
    .evaluateAll((all) => all.map((each) => each.ariaLabel))
  expect.soft(names.filter((name) => !name || name.includes('dropdown'))).toEqual([])
  expect.soft(names).toEqual(expect.arrayContaining(['Superscript', 'Text direction']))

  // A picture that comes with its bytes is offered for upload.
  const png = await sharp({ create: { width: 600, height: 200, channels: 3, background: 'tan' } })
    .png()
    .toBuffer()
  await page.locator('[data-sonner-toast] [data-close-button]').click()
  await body.getByText('End', { exact: true }).click()
  await page.keyboard.press('End')
  await page.keyboard.type('ing')
  await paste(`<p><span><img src="data:image/png;base64,${png.toString('base64')}"></span></p>`)
  await page.locator('.bulk-upload--actions-bar').getByRole('button', { name: 'Save' }).click()
  await expect(body.locator('img[src*="pasted-image"]')).toBeVisible()

  await body.getByText('Ending').click()
  await page.keyboard.press('End')
  await choose('add', 'table')
  await page.getByRole('button', { name: 'Save changes' }).click()
  const added = body.locator('table').nth(2)
  await added.locator('td').first().click()
  await page.getByRole('button', { name: 'Table options' }).click()
  await page.getByRole('button', { name: 'Delete table' }).click()
  await expect(added).toBeHidden()

  const article = await publishAndRead(page)
  const words = (text) => article.getByText(text, { exact: true })
  await expect.soft(article.getByRole('columnheader')).toHaveText(['Eat', 'Avoid'])
  await expect
    .soft(article.getByRole('row').nth(1).getByRole('cell'))
    .toHaveText(['Dates and warm soup', 'Red meat for a day'])
  await expect.soft(article.locator('sup, sub')).toHaveText(['9', '2', '7'])
  await expect.soft(words('Stop')).toHaveCSS('color', 'rgb(182, 45, 32)')
  await expect.soft(words('rest')).toHaveCSS('background-color', 'rgb(234, 214, 134)')
  await expect.soft(words('Blue')).toHaveCSS('color', 'rgb(32, 95, 182)')
  expect
    .soft(
      await article.locator('li[value]').evaluateAll((items) => items.map((item) => item.value)),
    )
    .toEqual([1, 2, 3, 5])
  await expect.soft(words('آرام کریں')).toHaveCSS('list-style-type', 'persian')
  await expect.soft(words('Vitamin B12 test لیں')).toHaveCSS('direction', 'rtl')
  await expect.soft(words('Ending')).toBeVisible()
  await expect.soft(article).not.toContainText('Private remark')
  await expect.soft(article.locator('img[src*="pasted-image"]')).toHaveCount(1)
  await shootBothWidths(page, 'paste-article')
  await expectAccessible(page)
})

test('Urdu runs right to left in Nastaliq, which other pages do not load', async ({
  page,
  context,
  site,
}) => {
  const { body, paste, select, choose } = await openEmptyPost(page, site, 'حجامہ کے بعد کیا کریں')
  const cell = (words) => `<td>${words}</td>`
  await paste(
    `<p>${MIXED}۔ آرام کریں، ہلکی غذا کھائیں اور پانی زیادہ پئیں تاکہ طبیعت جلد بحال ہو۔</p><h2>غذا اور پرہیز</h2><table>${row(['<b>کھائیں</b>', '<b>پرہیز کریں</b>'], cell)}${row(['کھجور اور یخنی', 'دودھ اور دہی'], cell)}</table><ol><li>آرام کریں</li><li>پانی پئیں</li></ol><p>Turned</p><p>Call us if it hurts.</p>`,
  )
  await expect(body.getByText(MIXED)).toHaveCSS('direction', 'rtl')
  await select('Turned').then(() => choose('direction', 'direction-rtl'))
  await expect(body.getByText('Turned')).toHaveCSS('direction', 'rtl')
  await shootBothWidths(page, 'urdu-editor')
  await page.setViewportSize(DESKTOP)

  const article = await publishAndRead(page)
  await expect(article).toHaveAttribute('lang', 'ur')
  for (const [text, direction] of [
    [MIXED, 'rtl'],
    ['Turned', 'rtl'],
    ['Call us if it hurts.', 'ltr'],
  ])
    await expect(article.getByText(text)).toHaveCSS('direction', direction)
  await shootBothWidths(page, 'urdu-article')
  await expectAccessible(page)

  await site.staff.post('posts', publishable('Plain English'))
  await site.staff.post('globals/clinic', {
    testimonials: [{ quote: MIXED, name: 'Test patient' }],
  })
  const reader = await context.newPage()
  const urduFonts = fontsLoadedBy(reader)
  const read = async (path) => {
    await reader.goto(path)
    await reader.evaluate(() => window.document.fonts.ready)
  }
  for (const path of ['/blog', '/blog/plain-english', '/']) await read(path)
  await expect(reader.getByRole('blockquote').getByText(MIXED)).toHaveCSS('direction', 'rtl')
  await site.staff.post('globals/clinic', { testimonials: [] })
  expect(urduFonts()).toEqual([])
  await read(page.url())
  expect(urduFonts()).toHaveLength(1)
})
