'use client'

import { useState, type ReactNode } from 'react'

interface PopupProps {
  label: ReactNode
  title: string
  className?: string
  children: (close: () => void) => ReactNode
}

/** A button that opens a small dialog. Not a modal one in the browser's sense, which would cover the toasts. */
export function Popup({ label, title, className, children }: PopupProps) {
  const [open, setOpen] = useState(false)
  const close = () => setOpen(false)
  return (
    <>
      <button
        type="button"
        className={className}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {label}
      </button>
      {open && (
        <div className="desk-popup" onKeyDown={({ key }) => key === 'Escape' && close()}>
          <dialog ref={showPopup} aria-label={title}>
            <h3>{title}</h3>
            {children(close)}
            <button type="button" className="desk-popup__close" aria-label="Close" onClick={close}>
              ×
            </button>
          </dialog>
        </div>
      )}
    </>
  )
}

const showPopup = (dialog: HTMLDialogElement | null) => dialog?.show()
