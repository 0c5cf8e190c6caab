import { RichText, type JSXConverterArgs } from '@payloadcms/richtext-lexical/react'
import type { ReactNode } from 'react'
import { plainText } from '@/domain/posts/post-text'
import { ARTICLE_CALLS, ArticleCall } from './article-calls'
import { heading, link, list, listItem, paragraph, quote, rule } from './article-elements'
import { code, linkedImage, upload, video } from './article-media'
import { table, tableCell, tableRow } from './article-table'
import { storedNode, topNodes, type NodeType, type StoredNode } from './stored-node'
import { styledText } from './styled-text'

type Converter = (args: Pick<JSXConverterArgs, 'nodesToJSX'> & { node: object }) => ReactNode

const checked =
  (draw: (node: StoredNode, children: ReactNode[]) => ReactNode): Converter =>
  ({ node, nodesToJSX }) => {
    const stored = storedNode.parse(node)
    return draw(stored, nodesToJSX({ nodes: stored.children }))
  }

const NODES: Record<Exclude<NodeType, 'block'>, Converter> = {
  text: checked(styledText),
  linebreak: () => <br />,
  tab: () => '\t',
  paragraph: checked(paragraph),
  heading: checked(heading),
  quote: checked(quote),
  list: checked(list),
  listitem: checked(listItem),
  link: checked(link),
  autolink: checked(link),
  horizontalrule: rule,
  table: checked(table),
  tablerow: checked(tableRow),
  tablecell: checked(tableCell),
  upload: checked(upload),
}
const BLOCKS = { video: checked(video), linkedImage: checked(linkedImage), code: checked(code) }

export function ArticleBody({ content }: { content: unknown }) {
  const children = topNodes(content)
  // A blank line is no paragraph.
  const paragraphs: object[] = children.filter(
    (node) => node.type === 'paragraph' && plainText({ root: node }),
  )
  const paragraphAndCall: Converter = (args) => {
    const number = paragraphs.indexOf(args.node) + 1
    const call = ARTICLE_CALLS.find(({ afterParagraph }) => afterParagraph === number)
    return (
      <>
        {NODES.paragraph(args)}
        {call && <ArticleCall {...call} />}
      </>
    )
  }
  return (
    <RichText
      data={{
        root: { type: 'root', version: 1, direction: null, format: '', indent: 0, children },
      }}
      converters={{ ...NODES, paragraph: paragraphAndCall, blocks: BLOCKS, unknown: () => null }}
      disableIndent
      disableTextAlign
      className="leading-[1.7] wrap-anywhere whitespace-pre-wrap *:first:mt-0 sm:text-[1.25rem]"
    />
  )
}
