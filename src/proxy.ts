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

export async function proxy({ nextUrl }: NextRequest) {
  if (nextUrl.pathname.startsWith('/api/'))
    return isReadable(nextUrl.pathname)
      ? NextResponse.next()
      : NextResponse.json({ errors: [{ message: MALFORMED }] }, { status: 400 })
  if (!isReadable(nextUrl.pathname) || (await isUnknownService(nextUrl.pathname)))
    return NextResponse.rewrite(new URL('/no-such-page', nextUrl.href), { headers: SITE })
  return NextResponse.next({ headers: /^\/admin(\/|$)/.test(nextUrl.pathname) ? ADMIN : SITE })
}

// Pages, and only those API addresses that have an escape in them: Next cuts the body of whatever
// passes through here at 10 MB, and an upload may be 15.
export const config = { matcher: ['/((?!api/|_next/|illustrations/).*)', '/api/(.*%.*)'] }
