// Through REST a post's content can have any shape. Every value is checked here, and a wrong one
// becomes its default.
import * as z from 'zod'

const NODE_TYPES = [
  'text',
  'linebreak',
  'tab',
  'paragraph',
  'heading',
  'quote',
  'list',
  'listitem',
  'link',
  'autolink',
  'horizontalrule',
  'table',
  'tablerow',
  'tablecell',
  'upload',
  'block',
] as const
export type NodeType = (typeof NODE_TYPES)[number]

const MAX_INDENT = 8

const text = z.string().catch('')
const fields = z.object({
  blockType: z.enum(['video', 'linkedImage', 'code']).optional().catch(undefined),
  url: text,
  title: text,
  alt: text,
  code: text,
  newTab: z.boolean().catch(false),
})

/** Enough for Payload to find a node's converter, which then checks the rest. */
const child = z.looseObject({
  type: z.enum(NODE_TYPES),
  version: z.number().catch(1),
  fields: fields.catch(fields.parse({})),
})
const children = z
  .array(child.nullable().catch(null))
  .catch([])
  .transform((nodes) => nodes.filter((node) => node !== null))

const file = z.object({ url: z.string().regex(/^(\/|https?:)\S+$/), width: z.number().positive() })
const size = file.optional().catch(undefined)
const media = file.extend({
  height: z.number().positive(),
  alt: text,
  sizes: z.object({ small: size, medium: size }).optional().catch(undefined),
})

const span = z.int().min(2).max(100).optional().catch(undefined)

export const storedNode = z.object({
  children,
  text,
  /** An element's alignment, or the bits of a text's bold, italic and so on. */
  format: z
    .union([z.number(), z.enum(['left', 'center', 'right', 'justify', 'start', 'end'])])
    .catch(0),
  direction: z.enum(['ltr', 'rtl']).nullable().catch(null),
  headerState: z.int().catch(0),
  colSpan: span,
  rowSpan: span,
  indent: z
    .int()
    .nonnegative()
    .catch(0)
    .transform((depth) => Math.min(depth, MAX_INDENT)),
  tag: z.enum(['h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'ol', 'ul']).optional().catch(undefined),
  /** A list item's number, or an upload's picture. */
  value: z.union([z.int(), media]).optional().catch(undefined),
  fields: child.shape.fields,
  $: z.record(z.string(), z.unknown()).catch({}),
})
export type StoredNode = z.infer<typeof storedNode>

const document = z.object({ root: z.object({ children }) })

export const topNodes = (content: unknown) => document.safeParse(content).data?.root.children ?? []
