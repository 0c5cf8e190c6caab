// When Next cannot fetch a screen it falls back to a full page load, which without a connection
// replaces the admin with the browser's error page. So check before refreshing or navigating.
import { toast } from '@payloadcms/ui'

export const OFFLINE = 'You are offline. Try again when the connection is back.'
export const NO_ANSWER =
  'The server did not answer. Check whether it was saved before you try again.'

const PATIENCE_MS = 5000

/** `navigator.onLine` alone is true on a Wi-Fi network that has lost its internet. */
export const serverAnswers = async () =>
  navigator.onLine &&
  fetch('/api/health', { cache: 'no-store', signal: AbortSignal.timeout(PATIENCE_MS) }).then(
    ({ ok }) => ok,
    () => false,
  )

/** Returns whether it warned. */
export function warnIfOffline() {
  if (!navigator.onLine) toast.error(OFFLINE, { id: 'offline' })
  return !navigator.onLine
}
