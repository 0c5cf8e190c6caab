import { useSyncExternalStore } from 'react'

const never = () => () => undefined

/** False in the server's HTML and until hydration. */
export const useInBrowser = () =>
  useSyncExternalStore(
    never,
    () => true,
    () => false,
  )
