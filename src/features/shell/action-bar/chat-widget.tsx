'use client'

import { MessageCircle, X } from 'lucide-react'
import { useEffect, useRef, useState, type ReactNode } from 'react'
import { useInBrowser } from '@/ui/controls/use-in-browser'
import { onDismiss } from '@/features/shell/on-dismiss'

/** The round button, and the panel (`children`) that it opens. */
export function ChatWidget({ children }: { children: ReactNode }) {
  const widget = useRef<HTMLDivElement>(null)
  const [open, setOpen] = useState(false)
  const inBrowser = useInBrowser()
  const Icon = open ? X : MessageCircle

  useEffect(() => {
    if (open && widget.current) return onDismiss(widget.current, () => setOpen(false))
  }, [open])

  return (
    <div
      ref={widget}
      className="relative size-12 shrink-0 lg:fixed lg:right-2.5 lg:bottom-6 2xl:right-6 noscript:hidden"
    >
      {inBrowser && (
        <button
          type="button"
          aria-label="Chat on WhatsApp"
          aria-expanded={open}
          onClick={() => setOpen(!open)}
          className="grid size-full place-items-center rounded-full bg-leaf text-white transition-colors aria-expanded:bg-clay lg:shadow-lift lg:ring-2 lg:ring-ivory"
        >
          <Icon aria-hidden />
        </button>
      )}
      {open && children}
    </div>
  )
}
