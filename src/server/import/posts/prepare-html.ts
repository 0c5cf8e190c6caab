// Rewrites the earlier editor's HTML into what Lexical's importer understands. What it has no rule for
// (colours, sizes, indents, pictures, videos and code) is put in a list, and named in the HTML by index.
import { linkAddress } from '@/domain/posts/addresses'
import { nearestStyle, TEXT_STYLES, type Rgb } from '@/domain/posts/text-styles'

export type Embed =
  | { kind: 'picture'; src: string; alt: string }
  | { kind: 'video'; src: string }
  | { kind: 'code'; code: string }

export interface TextStyle {
  state: Record<string, string>
  /** Of the paragraph, heading, quotation or list item that the text is in. */
  block: { format?: string; indent?: number; direction?: string }
}

/** Private-use characters. A styled text is OPEN, its style's index, START, its words and END. */
export const [OPEN, START, END] = ['\uE000', '\uE001', '\uE002']

const TEXT_BLOCKS = 'p, h1, h2, h3, h4, h5, h6, blockquote, li'
const TEXT_NODE = 3

const all = (root: ParentNode, selector: string) => [
  ...root.querySelectorAll<HTMLElement>(selector),
]
const classValue = (element: Element | null, name: string) =>
  new RegExp(`\\bql-${name}-(\\w+)`).exec(element?.className ?? '')?.[1]

/** The editor writes one flat list, with each item's depth and kind on the item. */
function nestLists(page: Document) {
  for (const flat of all(page.body, 'ol, ul')) {
    const items = [...flat.children]
    if (!items.some((item) => classValue(item, 'indent') ?? item.hasAttribute('data-list')))
      continue
    const open: HTMLElement[] = []
    for (const item of items) {
      const kind = item.getAttribute('data-list')
      const tag = kind ? (kind === 'ordered' ? 'OL' : 'UL') : flat.tagName
      const depth = Math.min(Number(classValue(item, 'indent') ?? 0), 8)
      open.length = Math.min(open.length, depth + Number(open[depth]?.tagName === tag))
      while (open.length <= depth) {
        const [list, parent] = [page.createElement(tag), open.at(-1)]
        if (parent) parent.appendChild(page.createElement('li')).append(list)
        else flat.before(list)
        open.push(list)
      }
      open.at(-1)?.append(item)
    }
    flat.remove()
  }
}

function embedOf(element: HTMLElement): Embed {
  const src = element.getAttribute('src') ?? element.querySelector('source')?.src ?? ''
  if (element.matches('img'))
    return { kind: 'picture', src, alt: element.getAttribute('alt') ?? '' }
  if (element.matches('iframe, video')) return { kind: 'video', src }
  for (const lineBreak of all(element, 'br'))
    lineBreak.replaceWith(element.matches('pre') ? '\n' : '')
  const lines = element.matches('pre') ? [element] : all(element, '.ql-code-block')
  return {
    kind: 'code',
    code: lines
      .map((line) => line.textContent)
      .join('\n')
      .trimEnd(),
  }
}

/** Each becomes a block of its own: it splits a paragraph, and follows a list, quotation or table. */
function liftEmbeds(page: Document) {
  const found = all(page.body, 'img, iframe, video, pre, .ql-code-block-container')
  const embeds = found.map(embedOf)
  for (const [index, element] of [...found.entries()].reverse()) {
    const marker = page.createElement('img')
    marker.setAttribute('src', String(index))
    let top: Element = element
    while (top.parentElement && top.parentElement !== page.body) top = top.parentElement
    if (top !== element && !top.matches('ol, ul, table, blockquote')) {
      const rest = page.createRange()
      rest.setStartAfter(element)
      rest.setEndAfter(top)
      top.after(rest.extractContents())
    }
    top.after(marker)
    element.remove()
  }
  return embeds
}

function rgbOf(element: HTMLElement, property: 'color' | 'backgroundColor'): Rgb | null {
  const typed = element.style[property]
  const css = /^[a-z]+$/i.test(typed)
    ? element.ownerDocument.defaultView?.getComputedStyle(element)[property]
    : typed
  const [red, green = 0, blue = 0, alpha = 1] = css?.match(/[\d.]+/g)?.map(Number) ?? []
  return css?.startsWith('rgb') && red !== undefined && alpha > 0.5 ? [red, green, blue] : null
}

function styleOf(element: HTMLElement): TextStyle {
  const lineage: HTMLElement[] = []
  for (let at: HTMLElement | null = element; at; at = at.parentElement) lineage.push(at)
  const nearest = <Value>(read: (at: HTMLElement) => Value) => lineage.map(read).find(Boolean)

  const fill = nearest((at) => rgbOf(at, 'backgroundColor'))
  const background = fill && nearestStyle('fill', fill)
  // A link takes the site's own colour.
  const ink = element.closest('a') ? null : nearest((at) => rgbOf(at, 'color'))
  const color = ink && nearestStyle('text', ink, !!background)
  const [size, font] = (['size', 'font'] as const).map((name) => {
    const value = nearest((at) => classValue(at, name))
    return value && Object.hasOwn(TEXT_STYLES[name], value) ? value : null
  })

  const block = element.closest<HTMLElement>(TEXT_BLOCKS)
  const format = classValue(block, 'align') ?? block?.style.textAlign ?? ''
  const indent = block?.matches('li') ? 0 : Math.min(Number(classValue(block, 'indent')), 8)
  return {
    state: {
      ...{ ...(color && { color }), ...(background && { background }) },
      ...{ ...(size && { size }), ...(font && { font }) },
    },
    block: {
      ...(['center', 'right', 'justify'].includes(format) && { format }),
      ...(indent > 0 && { indent }),
      ...(classValue(block, 'direction') === 'rtl' && { direction: 'rtl' }),
    },
  }
}

function markStyles(page: Document) {
  const styles: TextStyle[] = []
  for (const element of all(page.body, '*')) {
    const texts = [...element.childNodes].filter(
      (node) => node.nodeType === TEXT_NODE && node.textContent?.trim(),
    )
    const style = texts.length > 0 && styleOf(element)
    if (!style || Object.keys({ ...style.state, ...style.block }).length === 0) continue
    const index = styles.push(style) - 1
    for (const text of texts)
      text.textContent = `${OPEN}${index}${START}${text.textContent ?? ''}${END}`
  }
  return styles
}

export function prepareHtml(page: Document) {
  const notes: string[] = []
  for (const unseen of all(page.body, 'script, style, template, noscript, .ql-ui')) unseen.remove()
  const unknown = all(page.body, 'svg, object, embed, audio, canvas, math')
  for (const element of unknown) element.remove()
  if (unknown.length > 0) notes.push('A drawing, sound or equation is left out.')
  for (const link of all(page.body, 'a')) {
    const address = linkAddress(link.getAttribute('href'))
    if (address) link.setAttribute('href', address)
    else link.replaceWith(...link.childNodes)
    if (!address && link.hasAttribute('href'))
      notes.push('A link with no usable address is kept as plain words.')
  }
  for (const struck of all(page.body, 'strike, del'))
    struck.replaceWith(Object.assign(page.createElement('s'), { innerHTML: struck.innerHTML }))
  nestLists(page)
  const embeds = liftEmbeds(page)
  // The site spaces paragraphs itself.
  for (const block of all(page.body, 'p, h1, h2, h3, h4, h5, h6, blockquote'))
    if (!block.textContent.trim()) block.remove()
  return { embeds, styles: markStyles(page), notes }
}
