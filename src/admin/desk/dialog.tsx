'use client'

import { useEffect, type ReactNode } from 'react'

interface DialogProps {
  title: string
  onClose: () => void
  children: ReactNode
}

/** Takes the focus, and gives it back on closing. */
function show(dialog: HTMLDialogElement | null) {
  const opener = document.activeElement
  dialog?.show()
  return () => {
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true })
  }
}

/** Not a modal dialog in the browser's sense, which would cover the toasts. */
export function Dialog({ title, onClose, children }: DialogProps) {
  // On the window, because a button that is disabled while it works drops the focus.
  useEffect(() => {
    const closeOnEscape = ({ key }: KeyboardEvent) => key === 'Escape' && onClose()
    addEventListener('keydown', closeOnEscape)
    return () => removeEventListener('keydown', closeOnEscape)
  }, [onClose])
  return (
    <div className="desk-popup">
      <dialog ref={show} aria-label={title}>
        <h3>{title}</h3>
        {children}
        <button type="button" className="desk-popup__close" aria-label="Close" onClick={onClose}>
          ×
        </button>
      </dialog>
    </div>
  )
}
