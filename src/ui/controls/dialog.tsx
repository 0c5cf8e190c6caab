'use client'

import { X } from 'lucide-react'
import { useEffect, useId, useRef, type ReactNode } from 'react'

interface DialogProps {
  title: string
  /** While something is being sent, it cannot be closed. */
  busy?: boolean
  onClose: () => void
  children: ReactNode
}

/** Open for as long as it is mounted: a sheet on a phone, a card on a wider screen. */
export function Dialog({ title, busy, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null)
  const titleId = useId()
  useEffect(() => dialog.current?.showModal(), [])

  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      onCancel={(event) => {
        if (busy) event.preventDefault()
      }}
      onClose={() => {
        // Browsers let a second Escape through even if the first was prevented.
        if (busy) dialog.current?.showModal()
        else onClose()
      }}
      className="mx-auto mt-auto max-h-[96dvh] w-full max-w-lg rounded-t-3xl bg-paper p-5 text-ink shadow-lift backdrop:bg-forest-deep/60 sm:mb-auto sm:rounded-3xl sm:p-8"
    >
      <div className="mb-2 flex items-center justify-between">
        <h2 id={titleId} className="text-2xl">
          {title}
        </h2>
        <button
          type="button"
          aria-label="Close"
          disabled={busy}
          onClick={() => dialog.current?.close()}
          className="-mr-2 grid size-11 place-items-center rounded-full hover:bg-sage"
        >
          <X aria-hidden />
        </button>
      </div>
      {children}
    </dialog>
  )
}
