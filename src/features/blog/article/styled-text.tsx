import type { ReactNode } from 'react'
import { TEXT_STYLES } from '@/domain/posts/text-styles'
import type { StoredNode } from './stored-node'

/** By Lexical's bit for each format, innermost first. */
const FORMATS = [
  { bit: 16, Tag: 'code', className: 'rounded-sm bg-brass/15 px-1.5 py-0.5 text-[0.85em]' },
  { bit: 1, Tag: 'strong', className: 'font-bold' },
  { bit: 2, Tag: 'em' },
  { bit: 4, Tag: 's' },
  { bit: 8, Tag: 'u', className: 'underline-offset-3' },
  { bit: 32, Tag: 'sub' },
  { bit: 64, Tag: 'sup' },
] as const

const camelCase = (property: string) =>
  property.replace(/-\w/g, (pair) => pair.slice(1).toUpperCase())

function chosenStyles(states: StoredNode['$']) {
  return Object.entries(TEXT_STYLES).flatMap(([state, styles]) => {
    const key = states[state]
    const css = typeof key === 'string' && Object.hasOwn(styles, key) ? styles[key]?.css : undefined
    return Object.entries(css ?? {}).map(([name, value]) => [camelCase(name), value] as const)
  })
}

export function styledText({ text, format, $ }: StoredNode) {
  const bits = typeof format === 'number' ? format : 0
  const formatted = FORMATS.reduce<ReactNode>(
    (inner, { bit, Tag, ...look }) => (bits & bit ? <Tag {...look}>{inner}</Tag> : inner),
    text,
  )
  const styles = chosenStyles($)
  if (styles.length === 0) return formatted
  return (
    <span style={Object.fromEntries(styles)} className="box-decoration-clone leading-tight">
      {formatted}
    </span>
  )
}
