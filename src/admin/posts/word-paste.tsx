'use client'

import { useEffect } from 'react'

const WORD_LIST = /mso-list:\s*l(\d+) level(\d+)/

/** Word puts a list on the clipboard as paragraphs that each begin with a typed bullet or number. */
function withRealLists(html: string) {
  const page = new DOMParser().parseFromString(html, 'text/html')
  let open: HTMLElement[] = []
  for (const paragraph of page.querySelectorAll('p')) {
    const level = Number(WORD_LIST.exec(paragraph.getAttribute('style') ?? '')?.[2])
    if (!level) continue
    const marker = paragraph.querySelector('[style*="Ignore"]')
    const tag = /^\w+[.)]/.test(marker?.textContent.trim() ?? '') ? 'OL' : 'UL'
    marker?.remove()

    open = paragraph.previousElementSibling === open[0] ? open.slice(0, level) : []
    if (open.length === level && open.at(-1)?.tagName !== tag) open.pop()
    while (open.length < level) {
      const [parent, list] = [open.at(-1), page.createElement(tag)]
      if (parent) (parent.lastElementChild ?? parent).append(list)
      else paragraph.before(list)
      open.push(list)
    }
    open
      .at(-1)
      ?.appendChild(page.createElement('li'))
      .append(...paragraph.childNodes)
    paragraph.remove()
  }
  return page.body.innerHTML
}

function repaste(event: ClipboardEvent) {
  const { target, clipboardData: pasted } = event
  const html = pasted?.getData('text/html') ?? ''
  if (
    !pasted ||
    !(target instanceof HTMLElement) ||
    !target.isContentEditable ||
    !WORD_LIST.test(html)
  )
    return
  event.preventDefault()
  event.stopPropagation()
  const mended = new ClipboardEvent('paste', {
    clipboardData: new DataTransfer(),
    bubbles: true,
    cancelable: true,
  })
  mended.clipboardData?.setData('text/html', withRealLists(html).replaceAll('mso-list', 'was-list'))
  mended.clipboardData?.setData('text/plain', pasted.getData('text/plain'))
  target.dispatchEvent(mended)
}

export function WordPaste() {
  useEffect(() => {
    document.addEventListener('paste', repaste, true)
    return () => document.removeEventListener('paste', repaste, true)
  }, [])
  return null
}
