import { markColours } from './pasted-colours'
import { rebuildWordLists } from './word-lists'

/** The pictures whose bytes came with the paste, which Payload then offers to upload. */
export const UPLOADABLE = /^(blob:|data:image\/(png|jpeg|webp|gif|avif);base64,)/

const all = (root: ParentNode, selector: string) => [
  ...root.querySelectorAll<HTMLElement>(selector),
]

function remove(page: Document, selector: string) {
  const found = all(page.body, selector)
  for (const element of found) element.remove()
  return found.length > 0
}

/** Comments and deleted or hidden text are private, and would arrive as ordinary words. */
const removePrivateText = (page: Document) =>
  remove(
    page,
    '[style*="mso-element:comment"], .MsoCommentReference, .msoDel, del[datetime], [style*="mso-hide:all"]',
  )

/** The editor has no anchors, so a footnote's link would lead nowhere. */
function unlinkFootnotes(page: Document) {
  const links = all(page.body, 'a[href^="#"], a[href^="file:"]')
  for (const link of links) link.replaceWith(...link.childNodes)
  return links.length > 0
}

/** Returns how many pictures were only links to files that the editor cannot read. */
function settlePictures(page: Document) {
  const pictures = all(page.body, 'img')
  const lost = pictures.filter(
    (picture) =>
      !UPLOADABLE.test(picture.getAttribute('src') ?? '') && !picture.dataset.lexicalUploadId,
  )
  for (const picture of pictures.toReversed()) {
    const block = picture.closest('p, h1, h2, h3, h4, h5, h6')
    if (lost.includes(picture)) picture.remove()
    // A picture is a block of its own.
    else block?.after(picture)
    if (block && !block.textContent.trim() && !block.querySelector('img')) block.remove()
  }
  return lost.length
}

const isShaded = ({ style }: HTMLElement) =>
  !['', 'initial', 'transparent', 'white', 'rgb(255, 255, 255)'].includes(style.backgroundColor)
const isBold = (cell: HTMLElement) =>
  all(cell, 'b, strong, [style*="font-weight:700"], [style*="font-weight:bold"]').some(
    ({ textContent }) => textContent.trim() === cell.textContent.trim(),
  )

/** Word and Docs mark a heading row only by its look. Returns whether other cells were shaded. */
function settleTables(page: Document) {
  for (const table of page.querySelectorAll('table')) {
    const cells = [...(table.rows[0]?.cells ?? [])].filter((cell) => cell.tagName === 'TD')
    const looksLikeHeading = (cell: HTMLElement) =>
      !cell.textContent.trim() || isShaded(cell) || isBold(cell)
    if (table.rows.length < 2 || !cells.every(looksLikeHeading)) continue
    for (const cell of cells) {
      const heading = page.createElement('th')
      // Lexical reads this scope as "in a heading row".
      Object.assign(heading, { colSpan: cell.colSpan, rowSpan: cell.rowSpan, scope: 'row' })
      heading.append(...cell.childNodes)
      cell.replaceWith(heading)
    }
  }
  const shaded = all(page.body, 'td').some(isShaded)
  // Widths made for A4 would not fit a phone.
  remove(page, 'colgroup')
  for (const part of all(page.body, 'tr, td, th')) part.removeAttribute('style')
  for (const caption of all(page.body, 'caption')) {
    const paragraph = page.createElement('p')
    paragraph.append(...caption.childNodes)
    caption.closest('table')?.before(paragraph)
    caption.remove()
  }
  return shaded
}

/** Word writes `dir=RTL`, and others use CSS; Lexical reads only a lower-case attribute. */
function settleDirections(page: Document) {
  for (const element of all(page.body, '[dir], [style*="direction"]'))
    element.dir = element.style.direction || element.dir
  for (const block of all(page.body, 'p, h1, h2, h3, h4, h5, h6, blockquote, ol, ul, table')) {
    // Docs puts a list's direction on its items.
    const source = block.matches('ol, ul') ? block.querySelector<HTMLElement>('li[dir]') : null
    const rightToLeft = (source ?? block.closest<HTMLElement>('[dir]'))?.dir === 'rtl'
    if (!block.dir && rightToLeft) block.dir = 'rtl'
  }
}

function mixesFonts(page: Document) {
  const spans = all(page.body, 'p span').filter(({ textContent }) => textContent.trim())
  return (['fontSize', 'fontFamily'] as const).some(
    (name) => new Set(spans.map(({ style }) => style[name]).filter(Boolean)).size > 1,
  )
}

/** HTML from Word, Google Docs or a web page as the editor can take it, and what it cannot. */
export function preparePaste(html: string) {
  const page = new DOMParser().parseFromString(html, 'text/html')
  const hadPrivateText = removePrivateText(page)
  rebuildWordLists(page)
  settleDirections(page)
  const pictures = settlePictures(page)
  const losses = {
    [`${pictures === 1 ? 'A picture' : `${pictures} pictures`}. Save each as a file, then add it with Upload in the + menu.`]:
      pictures > 0,
    'Videos, drawings and equations.': remove(
      page,
      'iframe, video, audio, object, embed, svg, math, canvas',
    ),
    'Comments, and deleted or hidden text.': hadPrivateText,
    'Links to footnotes and to places in the document. Their words are kept.':
      unlinkFootnotes(page),
    'The shading of table cells.': settleTables(page),
    'List letters and Roman numerals. The items are numbered instead.': !!page.querySelector(
      'ol[type]:not([type="1"], li ol), ol:not(ol ol) > li:is([style*="-alpha"], [style*="-roman"])',
    ),
    'Fonts and text sizes. The site’s own are used.': mixesFonts(page),
  }
  markColours(page)
  return {
    html: page.body.innerHTML,
    hasText: !!page.body.textContent.trim(),
    losses: Object.keys(losses).filter((what) => losses[what]),
  }
}
