'use client'

import { useEffect, useEffectEvent, useRef, type MouseEvent, type ReactNode } from 'react'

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

const holdsText = (field: EventTarget) =>
  (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) &&
  ['text', 'tel', 'email', 'textarea'].includes(field.type) &&
  field.isConnected &&
  field.value.trim() !== ''

/** Not a modal dialog in the browser's sense, which would cover the toasts. */
export function Dialog({ title, onClose, children }: DialogProps) {
  const typedIn = useRef(new Set<EventTarget>())
  const mayLose = (question: string) => ![...typedIn.current].some(holdsText) || confirm(question)
  function close() {
    if (mayLose('Close, and lose what you typed?')) onClose()
  }
  /** A button inside `data-leaves` replaces the dialog's form, so it asks as closing does. */
  function askBeforeLeaving(event: MouseEvent) {
    const leaves = event.target instanceof Element && event.target.closest('[data-leaves] button')
    if (leaves && !mayLose('Go on, and lose what you typed?')) event.stopPropagation()
  }
  const closeOnEscape = useEffectEvent(({ key }: KeyboardEvent) => key === 'Escape' && close())
  // On the window, because a button that is disabled while it works drops the focus.
  useEffect(() => {
    const listener = (event: KeyboardEvent) => closeOnEscape(event)
    addEventListener('keydown', listener)
    return () => removeEventListener('keydown', listener)
  }, [])
  return (
    <div className="desk-popup">
      <dialog
        ref={show}
        aria-label={title}
        onClickCapture={askBeforeLeaving}
        onInput={({ target }) => typedIn.current.add(target)}
      >
        <h3>{title}</h3>
        {children}
        <button type="button" className="desk-popup__close" aria-label="Close" onClick={close}>
          ×
        </button>
      </dialog>
    </div>
  )
}
