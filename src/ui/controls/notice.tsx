import clsx from 'clsx'
import type { ComponentProps } from 'react'

export function Notice({
  tone = 'calm',
  className,
  ...rest
}: ComponentProps<'div'> & { tone?: 'calm' | 'trouble' }) {
  return (
    <div
      {...rest}
      className={clsx(
        'grid gap-3 rounded-xl p-4 leading-snug',
        tone === 'calm' ? 'bg-sage' : 'bg-blush',
        className,
      )}
    />
  )
}
