import { useEffect } from 'react'
import { callRest } from '@/admin/use-action'

const CHANNEL = 'tadbeer-hand-over'

/** Empties the page first, so that neither a slow load nor the back-forward cache shows the desk. */
function leaveFor(path: string) {
  document.documentElement.style.display = 'none'
  addEventListener('pageshow', () => location.reload())
  location.replace(path)
}

/** Ends this browser's staff session on the server, and only then opens the patient's form. */
export async function handOver(path: string) {
  await callRest('POST', 'users/logout')
  localStorage.setItem(CHANNEL, String(Date.now()))
  new BroadcastChannel(CHANNEL).postMessage(path)
  leaveFor(path)
}

/** The admin's other tabs would go on showing patients to whoever holds the tablet. */
export function useLeaveOnHandOver() {
  useEffect(() => {
    const loadedAt = Date.now()
    const channel = new BroadcastChannel(CHANNEL)
    channel.onmessage = ({ data }: MessageEvent<string>) => leaveFor(data)
    // A tab that was suspended, or a page that Back restores, has missed the message.
    const leaveIfMissed = () => {
      if (!document.hidden && Number(localStorage.getItem(CHANNEL)) > loadedAt)
        leaveFor('/health-form')
    }
    document.addEventListener('visibilitychange', leaveIfMissed)
    return () => {
      channel.close()
      document.removeEventListener('visibilitychange', leaveIfMissed)
    }
  }, [])
}
