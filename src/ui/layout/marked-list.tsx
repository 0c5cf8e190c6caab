import clsx from 'clsx'
import { Check, X } from 'lucide-react'

const MARKS = {
  tick: <Check aria-hidden size={20} className="mt-1 shrink-0 text-leaf" />,
  cross: <X aria-hidden size={20} className="mt-1 shrink-0 text-clay" />,
  diamond: <span className="mt-2.75 size-1.5 shrink-0 rotate-45 bg-brass" />,
}

interface MarkedListProps {
  items: string[]
  mark?: keyof typeof MARKS
  className?: string
}

export function MarkedList({ items, mark = 'diamond', className }: MarkedListProps) {
  return (
    <ul className={clsx('grid gap-y-3', className)}>
      {items.map((item, index) => (
        <li key={index} className="flex gap-3 text-pretty wrap-anywhere">
          {MARKS[mark]}
          {item}
        </li>
      ))}
    </ul>
  )
}
