import { NextResponse, type NextRequest } from 'next/server'
import { MALFORMED } from '@/domain/errors'
import { securityHeaders } from '@/server/http/security-headers'
import { isUnknownService } from '@/server/http/service-addresses'

const SITE = securityHeaders('site', process.env)
const ADMIN = securityHeaders('admin', process.env)

/** False for a link that was cut in the middle of a character, which Next would answer with a 500. */
function isReadable(pathname: string) {
  try {
    return !decodeURIComponent(pathname).includes('\0')
  } catch {
    return false
  }
}

/** A campaign's tags go along. A browser would keep the answer for ever unless told otherwise. */
function redirectTo(target: string, asked: URL) {
  const url = new URL(target, asked.href)
  for (const [name, value] of asked.searchParams)
    if (!url.searchParams.has(name)) url.searchParams.set(name, value)
  return NextResponse.redirect(url, { status: 308, headers: { 'Cache-Control': 'no-cache' } })
}

export async function proxy({ nextUrl }: NextRequest) {
  if (nextUrl.pathname.startsWith('/api/'))
    return isReadable(nextUrl.pathname)
      ? NextResponse.next()
      : NextResponse.json({ errors: [{ message: MALFORMED }] }, { status: 400 })
  const target = await globalThis.redirectOf?.(nextUrl.pathname)
  if (target) return redirectTo(target, nextUrl)
  if (!isReadable(nextUrl.pathname) || (await isUnknownService(nextUrl.pathname)))
    return NextResponse.rewrite(new URL('/no-such-page', nextUrl.href), { headers: SITE })
  return NextResponse.next({ headers: /^\/admin(\/|$)/.test(nextUrl.pathname) ? ADMIN : SITE })
}

// Pages, and only those API addresses that have an escape in them: Next cuts the body of whatever
// passes through here at 10 MB, and an upload may be 15.
export const config = { matcher: ['/((?!api/|_next/|illustrations/).*)', '/api/(.*%.*)'] }
