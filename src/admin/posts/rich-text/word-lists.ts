const WORD_LIST = /mso-list:\s*l\d+ level(\d+)/
/** The zero of each script's digits: Latin, Arabic, Urdu, Devanagari and Kannada. */
const ZEROS = [0x30, 0x660, 0x6f0, 0x966, 0xce6]

/** The last number in a marker such as "4.", "(۴)" or "2.3". */
function numberIn(marker: string) {
  const digits = marker.match(/\p{Nd}+/gu)?.at(-1) ?? ''
  const latin = digits.replace(/./gu, (digit) => {
    const code = digit.charCodeAt(0)
    return String(code - (ZEROS.findLast((zero) => zero <= code) ?? code))
  })
  return latin ? Number(latin) : null
}

/** Word puts a list on the clipboard as paragraphs that each begin with a typed bullet or number. */
export function rebuildWordLists(page: Document) {
  let open: HTMLElement[] = []
  for (const paragraph of page.querySelectorAll('p')) {
    const level = Number(WORD_LIST.exec(paragraph.getAttribute('style') ?? '')?.[1])
    if (!level) continue
    const markerElement = paragraph.querySelector('[style*="Ignore"]')
    const marker = markerElement?.textContent.replace(/\p{Cf}/gu, '').trim() ?? ''
    markerElement?.remove()
    const number = numberIn(marker)
    const lettered = number === null && /^\(?\p{L}+[.)۔-]/u.test(marker)
    const tag = number !== null || lettered ? 'OL' : 'UL'

    open = paragraph.previousElementSibling === open[0] ? open.slice(0, level) : []
    if (open.length === level && open.at(-1)?.tagName !== tag) open.pop()
    while (open.length < level) {
      const [parent, list] = [open.at(-1), page.createElement(tag)]
      if (number !== null && open.length === level - 1) list.setAttribute('start', String(number))
      if (lettered) list.setAttribute('type', 'a')
      if (paragraph.dir) list.dir = paragraph.dir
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
}
