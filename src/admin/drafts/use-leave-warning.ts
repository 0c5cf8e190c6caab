'use client'

import { useRouter } from 'next/navigation'
import { useEffect } from 'react'
import { SECOND } from '@/domain/clinic-time'
import type { DraftSaver } from './draft-saver'

const QUESTION = 'Your latest changes are not saved. Leave anyway?'
const WAIT_FOR_SAVE = 3 * SECOND

/** Saves before the writer leaves by a link or a `data-leaves-page` button, and asks if that fails or they leave another way. */
export function useLeaveWarning(saver: DraftSaver) {
  const router = useRouter()
  useEffect(() => {
    const listening = new AbortController()
    const options = { capture: true, signal: listening.signal }
    let agreed = false

    async function saveThenGo(control: HTMLElement) {
      const tooSlow = new Promise((resolve) => setTimeout(resolve, WAIT_FOR_SAVE))
      await Promise.race([saver.flush(), tooSlow])
      if (saver.state.unsaved && !confirm(QUESTION)) return
      agreed = true
      if (control instanceof HTMLAnchorElement) router.push(control.href)
      else control.click()
      agreed = false
    }
    function onClick(event: MouseEvent) {
      if (agreed || !saver.state.unsaved || !(event.target instanceof Element)) return
      const control = event.target.closest<HTMLElement>('a[href], [data-leaves-page]')
      if (!control || control.isContentEditable) return
      if (control.matches('[target=_blank]') || event.metaKey || event.ctrlKey)
        return void saver.flush()
      event.preventDefault()
      event.stopPropagation()
      void saveThenGo(control)
    }
    function onUnload(event: Event) {
      if (!saver.state.unsaved) return
      void saver.flush()
      event.preventDefault()
    }
    function onNavigate(event: Event) {
      const backOrForward = 'navigationType' in event && event.navigationType === 'traverse'
      if (backOrForward && event.cancelable && saver.state.unsaved && !confirm(QUESTION))
        event.preventDefault()
    }

    document.addEventListener('click', onClick, options)
    addEventListener('beforeunload', onUnload, options)
    // Back stays within the admin's one document, so it fires no `beforeunload`.
    if ('navigation' in window && window.navigation instanceof EventTarget)
      window.navigation.addEventListener('navigate', onNavigate, options)
    return () => listening.abort()
  }, [saver, router])
}
