import { useSyncExternalStore } from 'react'

const never = () => () => undefined

/** False in the server's HTML and until the page's scripts have taken over. */
export const useInBrowser = () =>
  useSyncExternalStore(
    never,
    () => true,
    () => false,
  )
