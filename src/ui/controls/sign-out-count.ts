// Browser history outlives a session, so pages that show a patient's details watch this count.
const KEY = 'tadbeer-sign-outs'

/** Zero where the browser blocks storage. It then blocks cookies too, so nobody signs in. */
export function signOutCount() {
  try {
    return Number(localStorage.getItem(KEY))
  } catch {
    return 0
  }
}

export const countSignOut = () => localStorage.setItem(KEY, String(signOutCount() + 1))

export const isSignOut = ({ key }: StorageEvent) => key === KEY
