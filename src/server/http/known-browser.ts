// A device cookie, as OWASP describes it: proof that this browser has signed in to an account
// before. It grants no access, so it outlives signing out.
import { createHash, createHmac } from 'node:crypto'
import { parse, serialize } from 'cookie'
import { isSigned } from '@/server/gateways/signatures'
import type { Settings } from '@/server/settings'

const YEAR_SECONDS = 365 * 24 * 60 * 60

/** One cookie for each account, since staff share the desk's browser. */
const cookieName = (account: string) =>
  `tadbeer-known-${createHash('sha256').update(account).digest('hex').slice(0, 12)}`
const claim = (account: string) => `known browser of ${account}`

export function knownBrowserCookie({ PAYLOAD_SECRET, SITE_URL }: Settings, account: string) {
  const signature = createHmac('sha256', PAYLOAD_SECRET).update(claim(account)).digest('hex')
  return serialize(cookieName(account), signature, {
    maxAge: YEAR_SECONDS,
    path: '/api/users',
    httpOnly: true,
    sameSite: 'strict',
    secure: SITE_URL.startsWith('https:'),
  })
}

export function isKnownBrowser({ PAYLOAD_SECRET }: Settings, headers: Headers, account: string) {
  const signature = parse(headers.get('cookie') ?? '')[cookieName(account)] ?? ''
  return isSigned(claim(account), signature, PAYLOAD_SECRET)
}
