import { NextResponse, type NextRequest } from 'next/server'
import { securityHeaders } from '@/server/http/security-headers'

const SITE = securityHeaders('site', process.env)
const ADMIN = securityHeaders('admin', process.env)

export function proxy({ nextUrl }: NextRequest) {
  return NextResponse.next({ headers: /^\/admin(\/|$)/.test(nextUrl.pathname) ? ADMIN : SITE })
}

// Pages only. Next cuts the body of whatever passes through here at 10 MB, and an upload may be 15.
export const config = { matcher: '/((?!api/|_next/|illustrations/).*)' }
