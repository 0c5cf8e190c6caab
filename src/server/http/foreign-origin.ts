import { ownOrigins, type Settings } from '@/server/settings'

/** Whether another site's page made the request. A program sends no Origin. */
export function hasForeignOrigin({ SITE_URL }: Settings, { headers }: Request) {
  const origin = headers.get('origin')
  return origin !== null && !ownOrigins(SITE_URL).includes(origin)
}

export const wrongOrigin = ({ SITE_URL }: Settings) => `Please open this site at ${SITE_URL}.`
