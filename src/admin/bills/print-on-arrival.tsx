'use client'

import { useEffect } from 'react'

/** Prints once: the address loses its query, so that a reload does not print again. */
export function PrintOnArrival() {
  useEffect(() => {
    if (!new URLSearchParams(location.search).has('print')) return
    history.replaceState(null, '', location.pathname)
    print()
  }, [])
  return null
}
