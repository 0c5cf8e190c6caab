import * as z from 'zod/mini'

const node = z.object({
  type: z.optional(z.string()),
  text: z.optional(z.string()),
  children: z.optional(z.array(z.unknown())),
})
const INLINE = ['text', 'link', 'autolink']

function textOf(value: unknown): string {
  const { type = '', text = '', children = [] } = node.safeParse(value).data ?? {}
  const inner = text + children.map(textOf).join('')
  return INLINE.includes(type) ? inner : `\n${inner}\n`
}

/** The words of the editor's document, a line to a paragraph. */
export function plainText(content: unknown) {
  const root = z.object({ root: z.unknown() }).safeParse(content).data?.root
  return textOf(root).replace(/\n+/g, '\n').trim()
}
