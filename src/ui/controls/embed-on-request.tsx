'use client'

import { useState, type ReactNode } from 'react'

const focus = (frame: HTMLIFrameElement | null) => frame?.focus()

interface EmbedOnRequestProps {
  src: string
  title: string
  /** The same thing on the provider's own site, for a browser without JavaScript. */
  href: string
  className?: string
  children: ReactNode
}

/** Fills its positioned parent with a link that turns into a third party's frame when pressed. */
export function EmbedOnRequest({ src, title, href, className, children }: EmbedOnRequestProps) {
  const [requested, setRequested] = useState(false)
  return requested ? (
    <iframe
      ref={focus}
      src={src}
      title={title}
      allow="autoplay; encrypted-media; picture-in-picture; fullscreen"
      className="absolute inset-0 size-full"
    />
  ) : (
    <a
      href={href}
      target="_blank"
      rel="noreferrer"
      onClick={(event) => {
        event.preventDefault()
        setRequested(true)
      }}
      className={`absolute inset-0 -outline-offset-6 ${className ?? ''}`}
    >
      {children}
    </a>
  )
}
