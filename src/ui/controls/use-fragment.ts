import { useSyncExternalStore } from 'react'

function subscribe(changed: () => void) {
  addEventListener('hashchange', changed)
  return () => removeEventListener('hashchange', changed)
}

/** The token after the # of the address; null on the server, which never sees it. Punctuation pasted after it is dropped. */
export const useFragmentToken = () =>
  useSyncExternalStore(
    subscribe,
    () => /[\w-]{20,}/.exec(location.hash)?.[0] ?? '',
    () => null,
  )
