import { $isTextNode, TextNode, type DOMConversionMap } from '@payloadcms/richtext-lexical/lexical'
import { nearestStyle, type Rgb } from '@/domain/posts/text-styles'

const CARRIER = 'pasted-colours'
const BLOCKS = 'p, li, h1, h2, h3, h4, h5, h6, td, th, div'

/** Any CSS colour, read by painting it. Null if it is none, or mostly transparent. */
function colourReader() {
  const canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })
  return (colour: string | null | undefined): Rgb | null => {
    if (!canvas || !colour) return null
    canvas.clearRect(0, 0, 1, 1)
    canvas.fillStyle = 'transparent'
    canvas.fillStyle = colour
    canvas.fillRect(0, 0, 1, 1)
    const [red = 0, green = 0, blue = 0, alpha = 0] = canvas.getImageData(0, 0, 1, 1).data
    return alpha > 127 ? [red, green, blue] : null
  }
}

/** Wraps each piece of coloured or highlighted text in an element that names the palette's nearest. */
export function markColours(page: Document) {
  const read = colourReader()
  for (const element of page.body.querySelectorAll<HTMLElement>('*')) {
    const texts = [...element.childNodes].filter((node) => node instanceof Text && node.data.trim())
    if (texts.length === 0) continue
    const lineage: HTMLElement[] = []
    for (let at: HTMLElement | null = element; at; at = at.parentElement) lineage.push(at)

    const ink = lineage.map((at) => at.style.color || at.getAttribute('color')).find(Boolean)
    const fill = lineage
      .filter((at) => !at.matches(BLOCKS) && !at.querySelector(BLOCKS))
      .map((at) => read(at.style.backgroundColor || (at.matches('mark') ? 'yellow' : '')))
      .find(Boolean)
    const background = fill && nearestStyle('fill', fill)
    // A link takes the site's own colour.
    const inkRgb = element.closest('a[href]') ? null : read(ink)
    const color = inkRgb && nearestStyle('text', inkRgb, !!background)
    if (!color && !background) continue

    for (const text of texts) {
      const carrier = page.createElement(CARRIER)
      carrier.style.display = 'inline'
      Object.assign(carrier.dataset, color && { color }, background && { background })
      text.replaceWith(carrier)
      carrier.append(text)
    }
  }
}

/** Never part of a post. Payload takes a rule for importing HTML only from a registered node. */
export class PastedColoursNode extends TextNode {
  static override getType = () => CARRIER
  static override clone = (node: TextNode) => new PastedColoursNode(node.__text, node.__key)
  static override importJSON = () => new PastedColoursNode()
  static override importDOM = (): DOMConversionMap => ({
    [CARRIER]: () => ({
      conversion: ({ dataset }) => ({
        node: null,
        forChild: (node) =>
          $isTextNode(node)
            ? node.updateFromJSON({
                ...node.exportJSON(),
                $: Object.fromEntries(Object.entries(dataset)),
              })
            : node,
      }),
    }),
  })
}
