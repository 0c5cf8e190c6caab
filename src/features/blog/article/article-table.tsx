import clsx from 'clsx'
import type { ReactNode } from 'react'
import { directionOf } from '@/domain/posts/language'
import { plainText } from '@/domain/posts/post-text'
import type { StoredNode } from './stored-node'

/** Lexical's bit for a cell in a heading row. Any other heading cell heads its own row. */
const IN_HEADING_ROW = 1

/** A table too wide for a phone scrolls by itself, so it takes the keyboard's focus. */
export const table = (node: StoredNode, children: ReactNode[]) => (
  <div
    role="group"
    aria-label="Table"
    tabIndex={0}
    dir={directionOf(plainText({ root: node }), node.direction)}
    className="post-table my-8 overflow-x-auto rounded-xl border border-line"
  >
    <table className="w-full text-[0.9em]/snug wrap-normal">
      <tbody className="divide-y divide-line">{children}</tbody>
    </table>
  </div>
)

export const tableRow = (_: StoredNode, children: ReactNode[]) => (
  <tr className="divide-x divide-line">{children}</tr>
)

export function tableCell({ headerState, colSpan, rowSpan }: StoredNode, children: ReactNode[]) {
  const Tag = headerState ? 'th' : 'td'
  return (
    <Tag
      scope={headerState ? (headerState & IN_HEADING_ROW ? 'col' : 'row') : undefined}
      colSpan={colSpan}
      rowSpan={rowSpan}
      className={clsx(
        'min-w-26 px-3 py-2.5 text-start align-top sm:px-4 sm:py-3',
        headerState && 'bg-moss/30 font-semibold text-forest',
      )}
    >
      {children}
    </Tag>
  )
}
