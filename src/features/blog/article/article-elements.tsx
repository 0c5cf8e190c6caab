import clsx from 'clsx'
import type { CSSProperties, ReactNode } from 'react'
import { linkAddress } from '@/domain/posts/addresses'
import { textAttributes } from '@/domain/posts/language'
import { plainText } from '@/domain/posts/post-text'
import type { StoredNode } from './stored-node'

const HEADINGS = {
  h1: 'mt-12 text-[2rem]/tight sm:text-[2.5rem]/tight',
  h2: 'mt-12 text-[1.7rem]/tight sm:text-[2rem]/tight',
  h3: 'mt-10 text-[1.45rem]/snug sm:text-[1.65rem]/snug',
  h4: 'mt-8 font-display text-[1.3rem]/snug sm:text-[1.4rem]/snug',
  h5: 'mt-8 leading-snug font-bold',
  h6: 'mt-8 text-sm font-bold tracking-widest uppercase',
}

const script = (node: StoredNode) => textAttributes(plainText({ root: node }), node.direction)

/** Alignment and indent. The editor's 40 px step is narrowed on a phone. */
const layout = ({ format, indent }: Pick<StoredNode, 'format' | 'indent'>): CSSProperties => ({
  textAlign: typeof format === 'string' ? format : undefined,
  marginInlineStart: indent > 0 ? `calc(${indent} * min(40px, 5vw))` : undefined,
})

const placement = (node: StoredNode) => ({ ...script(node), style: layout(node) })

export const paragraph = (node: StoredNode, children: ReactNode[]) => (
  <p {...placement(node)} className="mb-6">
    {children.length > 0 ? children : <br />}
  </p>
)

export function heading(node: StoredNode, children: ReactNode[]) {
  if (children.length === 0) return null
  const Tag = !node.tag || node.tag === 'ol' || node.tag === 'ul' ? 'h2' : node.tag
  return (
    <Tag {...placement(node)} className={clsx('mb-3 text-forest', HEADINGS[Tag])}>
      {children}
    </Tag>
  )
}

export const quote = (node: StoredNode, children: ReactNode[]) => (
  <blockquote
    {...placement(node)}
    className="my-9 border-s-2 border-brass ps-5 font-accent text-[1.2em]/normal text-forest italic sm:ps-7"
  >
    {children}
  </blockquote>
)

export const list = (node: StoredNode, children: ReactNode[]) =>
  node.tag === 'ol' ? (
    <ol
      {...script(node)}
      className="mb-6 list-decimal ps-7 marker:font-semibold marker:text-brass-ink in-[li]:mb-0 in-[ol_ol]:list-[lower-roman]! in-[ol]:list-[lower-alpha]"
    >
      {children}
    </ol>
  ) : (
    <ul
      {...script(node)}
      className="mb-6 list-disc ps-7 marker:text-brass in-[li]:mb-0 in-[ul]:list-[circle]"
    >
      {children}
    </ul>
  )

/** Lexical puts a nested list in an item of its own, which must have no marker and take no number. */
export function listItem(node: StoredNode, children: ReactNode[]) {
  const { children: inner, direction, format, value } = node
  const holdsList = inner.length > 0 && inner.every(({ type }) => type === 'list')
  return (
    <li
      value={typeof value === 'number' ? value : undefined}
      dir={direction ? script(node).dir : undefined}
      style={layout({ format, indent: 0 })}
      className={holdsList ? 'block' : 'my-2 ps-1'}
    >
      {children}
    </li>
  )
}

export function link({ fields }: StoredNode, children: ReactNode[]) {
  const href = linkAddress(fields.url)
  if (!href) return <>{children}</>
  return (
    <a href={href} className="link" {...(fields.newTab && { target: '_blank', rel: 'noreferrer' })}>
      {children}
    </a>
  )
}

export const rule = () => (
  <hr className="mx-auto my-12 h-10 w-40 border-0 bg-[url(/illustrations/sprig.svg)] bg-contain bg-no-repeat" />
)
