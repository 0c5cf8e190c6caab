import NextAuth from 'next-auth'
import { NextRequest } from 'next/server'
import { getDeps } from '@/app/load'
import { patientAuthOptions } from '@/server/account/auth-options'
import { watchDatabase } from '@/server/db/watch-database'
import { bookingCookie, COOKIE_KINDS } from '@/server/http/booking-cookies'
import { hasForeignOrigin } from '@/server/http/foreign-origin'
import { tooLarge, withSmallBody } from '@/server/http/small-body'
import { unavailable } from '@/server/http/unavailable'

interface Context {
  params: Promise<{ nextauth: string[] }>
}

async function handle(request: NextRequest, context: Context) {
  const deps = await getDeps()
  const options = patientAuthOptions(deps, request.headers)
  const response = await watchDatabase<unknown>(
    deps.db,
    () => Promise.resolve(NextAuth(request, context, options)),
    unavailable,
  )
  return response instanceof Response ? response : new Response(null, { status: 500 })
}

export async function GET(request: NextRequest, context: Context) {
  // Mail scanners open links, and next-auth would let a GET use one up.
  if ((await context.params).nextauth[0] === 'callback')
    return new Response(null, { status: 405, headers: { Allow: 'POST' } })
  return handle(request, context)
}

export async function POST(request: NextRequest, context: Context) {
  const small = await withSmallBody(request)
  if (!small) return tooLarge()
  const response = await handle(new NextRequest(small), context)

  // The booking cookies open bookings too, so the next person at this browser must not have them.
  const { settings } = await getDeps()
  if ((await context.params).nextauth[0] === 'signout' && !hasForeignOrigin(settings, request)) {
    for (const kind of COOKIE_KINDS)
      response.headers.append('Set-Cookie', bookingCookie(settings, kind, null))
  }
  return response
}
