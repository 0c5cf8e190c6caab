'use client'

import { Toaster as Sonner } from 'sonner'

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
          toast:
            'flex w-full items-center gap-3 rounded-xl p-4 font-sans leading-snug text-white shadow-lift',
          error: 'bg-clay',
          success: 'bg-forest',
          info: 'bg-forest',
        },
      }}
    />
  )
}
