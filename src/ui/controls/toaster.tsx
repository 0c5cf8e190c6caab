'use client'

import { Toaster as Sonner } from 'sonner'

/** Most of these appear over a page's dark green band. */
const ON_PAPER = 'border-2 border-leaf bg-paper font-semibold text-forest'

export function Toaster({ visible = 3 }: { visible?: number }) {
  return (
    <Sonner
      position="top-center"
      duration={4000}
      gap={14}
      visibleToasts={visible}
      toastOptions={{
        unstyled: true,
        classNames: {
          toast: 'flex w-full items-center gap-3 rounded-xl p-4 font-sans leading-snug shadow-lift',
          error: 'bg-clay text-white',
          success: ON_PAPER,
          info: ON_PAPER,
        },
      }}
    />
  )
}
