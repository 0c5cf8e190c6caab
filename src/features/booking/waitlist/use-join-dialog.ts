import { useState } from 'react'
import { toast } from 'sonner'
import type { JoinDialog } from './join-dialog'

const NOT_LOADED = 'The wait-list did not open. Please check your connection and try again.'

/** Few visitors join, so the dialog's script is fetched on the press. `JoinDialog` is set while it is open. */
export function useJoinDialog() {
  const [loaded, setLoaded] = useState<{ JoinDialog: typeof JoinDialog }>()
  return {
    JoinDialog: loaded?.JoinDialog,
    openJoin: () => void import('./join-dialog').then(setLoaded, () => toast.error(NOT_LOADED)),
    closeJoin: () => setLoaded(undefined),
  }
}
