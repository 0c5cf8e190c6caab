import { useEffect, useState } from 'react'
import { keepInHistoryEntry } from '@/ui/controls/history-entry'
import { signOutCount } from '@/ui/controls/sign-out-count'
import { useFragmentToken } from '@/ui/controls/use-fragment'

/**
 * The token of a mailed link: '' if there is none, and null until that is known. A link that was
 * opened before the last Sign out is taken out of the history, so that Back does not open it.
 */
export function useLinkToken() {
  const fragment = useFragmentToken()
  const [allowed, setAllowed] = useState<string>()
  useEffect(() => {
    if (!fragment) return
    const count = String(signOutCount())
    if (keepInHistoryEntry('signOuts', count) !== count)
      location.replace(new URL(location.pathname, location.origin))
    // oxlint-disable-next-line react/set-state-in-effect -- The history can be read only here.
    else setAllowed(fragment)
  }, [fragment])
  return fragment && fragment !== allowed ? null : fragment
}
