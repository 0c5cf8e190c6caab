'use client'

import { useState, type ReactNode } from 'react'
import { Dialog } from './dialog'

interface PopupProps {
  label: ReactNode
  title: string
  className?: string
  /** Drops the button, and leaves a dialog that is open. */
  hidden?: boolean
  children: (close: () => void) => ReactNode
}

/** A button that opens a small dialog. */
export function Popup({ label, title, className, hidden, children }: PopupProps) {
  const [open, setOpen] = useState(false)
  const close = () => setOpen(false)
  return (
    <>
      {!hidden && (
        <button
          type="button"
          className={className}
          aria-haspopup="dialog"
          onClick={() => setOpen(true)}
        >
          {label}
        </button>
      )}
      {open && (
        <Dialog title={title} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  )
}
