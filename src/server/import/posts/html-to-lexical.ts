import { convertHTMLToLexical, editorConfigFactory } from '@payloadcms/richtext-lexical'
import { JSDOM, VirtualConsole } from 'jsdom'
import type { Payload } from 'payload'
import * as z from 'zod/mini'
import { END, OPEN, prepareHtml, START, type Embed, type TextStyle } from './prepare-html'

export interface LexicalNode {
  [property: string]: unknown
  type: string
  version: number
}

const nodeList = z.catch(z.array(z.looseObject({ type: z.string(), version: z.number() })), [])
const placeholder = z.object({ pending: z.object({ src: z.string() }) })
const STYLED = new RegExp(`${OPEN}(\\d+)${START}([^${END}]*)${END}|[^${OPEN}]+`, 'g')
const MARKERS = new RegExp(`[${OPEN}${START}${END}]`, 'g')

export const element = (type: string, children: LexicalNode[]) => ({
  ...{ type, version: 1, children },
  ...{ direction: null, format: '' as const, indent: 0 },
})

/** Splits each text at its markers. `block` is the node that takes a text's alignment and indent. */
function withStyles(node: LexicalNode, styles: TextStyle[], block?: LexicalNode): LexicalNode[] {
  if (node.type === 'text' && typeof node.text === 'string')
    return Array.from(node.text.matchAll(STYLED), ([plain, index, text = plain]) => {
      const style = index ? styles[Number(index)] : undefined
      Object.assign(block ?? {}, style?.block)
      return {
        ...node,
        text,
        ...(Object.keys(style?.state ?? {}).length > 0 && { $: style?.state }),
      }
    })
  if (!node.children) return [node]
  const copy = { ...node }
  const owner = node.type === 'link' ? block : copy
  copy.children = nodeList.parse(node.children).flatMap((child) => withStyles(child, styles, owner))
  return [copy]
}

function postEditorOf({ collections }: Payload) {
  const field = collections.posts.config.flattenedFields.find(({ name }) => name === 'content')
  if (field?.type !== 'richText') throw new Error('A post has no rich text field')
  return editorConfigFactory.fromField({ field })
}

/** A post's top-level nodes, with its pictures, videos and code still to be turned into nodes. */
export function htmlToLexical(payload: Payload, html: string) {
  // As set up here, jsdom runs no script and fetches nothing.
  const { window } = new JSDOM(html.replace(MARKERS, ''), { virtualConsole: new VirtualConsole() })
  const { embeds, styles, notes } = prepareHtml(window.document)
  const { root } = convertHTMLToLexical({
    editorConfig: postEditorOf(payload),
    html: '',
    // The converter would parse the text again, and keep a second window open.
    JSDOM: class {
      window = window
    },
  })
  window.close()
  const parts = nodeList.parse(root.children).flatMap((node): (LexicalNode | Embed)[] => {
    const index = placeholder.safeParse(node).data?.pending.src
    if (index !== undefined) return embeds.slice(Number(index), Number(index) + 1)
    return node.type === 'paragraph' && nodeList.parse(node.children).length === 0
      ? []
      : withStyles(node, styles)
  })
  return { parts, notes }
}
