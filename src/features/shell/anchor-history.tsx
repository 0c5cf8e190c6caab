'use client'

import { useEffect } from 'react'

function carryState({ target }: MouseEvent) {
  if (!(target instanceof Element && target.closest('a[href^="#"]'))) return
  const state: unknown = history.state
  setTimeout(() => {
    if (history.state === null) history.replaceState(state, '')
  })
}

/**
 * An anchor within a page makes a history entry with no state, and Next ignores Back to such an
 * entry. This gives it the state of the entry before.
 */
export function AnchorHistory() {
  useEffect(() => {
    addEventListener('click', carryState)
    return () => removeEventListener('click', carryState)
  }, [])
  return null
}
