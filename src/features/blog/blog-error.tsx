'use client'

import { button } from '@/ui/controls/button'

interface BlogErrorProps {
  title: string
  retry: () => void
  children?: string
}

export function BlogError({ title, retry, children }: BlogErrorProps) {
  return (
    <div role="alert" className="page-width max-w-2xl! py-20 text-center sm:py-32">
      <img src="/illustrations/sprig.svg" alt="" width={160} height={40} className="mx-auto" />
      <h1 className="mt-6 text-title">{title}</h1>
      {children && <p className="mt-4 text-muted">{children}</p>}
      <button type="button" onClick={retry} className={button('primary', 'mt-8')}>
        Try again
      </button>
    </div>
  )
}
